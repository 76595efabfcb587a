Hooks.once("setup", () => {
  CONFIG.Token.objectClass = class extends CONFIG.Token.objectClass {
    get isVisible() {
      return !this.document.flags.cloak?.on && super.isVisible;
    }
  };
});
