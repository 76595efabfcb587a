Hooks.once("setup", () => {
  CONFIG.Token.objectClass = class extends foundry.canvas.placeables.Token {};
});
