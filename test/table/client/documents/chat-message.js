import { escapeHTML } from "../../common/objects.js";
import { Roll } from "../core/dice.js";
import { enrichHTML, parseHTML } from "../windows/html.js";
import { Document } from "./document.js";

function toSource({ rolls = [], whisper = [], author = game.userId, ...rest }) {
  const serialise = (roll) => (typeof roll === "string" ? roll : JSON.stringify(roll));
  const idOf = (user) => user?.id ?? user;
  return {
    timestamp: Date.now(),
    ...rest,
    author: idOf(author),
    whisper: whisper.map(idOf),
    rolls: rolls.map(serialise),
  };
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static references = { author: "users" };

  constructor(data = {}, context = {}) {
    super(context.stored ? data : toSource(data), context);
  }

  /** The alias is the token document's name, whatever the placeable calls itself. */
  static getSpeaker({ scene, actor, token, alias } = {}) {
    const fallback = actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens.controlled[0];
    const speaking = (token ?? fallback)?.document ?? token ?? fallback;
    const speakingActor = speaking?.actor ?? actor ?? game.user.character;
    return {
      scene: (speaking?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: speaking?.id ?? null,
      actor: speakingActor?.id ?? null,
      alias: alias ?? (speaking ?? speakingActor ?? game.user).name,
    };
  }
  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }
  async _preCreate() {
    if (this.rolls.some((roll) => !roll._evaluated)) throw new Error("Rolls in a ChatMessage must be evaluated.");
  }
  get alias() {
    return this.speaker.alias || (game.actors.get(this.speaker.actor) ?? this.author)?.name || "";
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  /** A whispered roll still shows everybody a card. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible() {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }
  getUserLevel(user) {
    return user === this.author ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : 0;
  }

  async renderHTML() {
    const open = this.isContentVisible;
    const cards = await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: !open })));
    // Content with markup of its own takes the place of the roll cards.
    const ownMarkup = parseHTML(`<div>${this.content}</div>`).childElementCount > 0;
    const content = open && (ownMarkup || !this.isRoll) ? await enrichHTML(this.content) : cards.join("");
    const flavor = open ? await enrichHTML(this.flavor) : `${escapeHTML(this.author?.name)} privately rolled some dice`;
    const whisperTo = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const html =
      parseHTML(`<li class="chat-message message flexcol ${whisperTo && "whisper"}" data-message-id="${this.id}">
      <header class="message-header flexrow">
        <h4 class="message-sender">${escapeHTML(open ? this.alias : this.author?.name)}</h4>
        <span class="message-metadata"></span>
        ${open && whisperTo ? `<span class="whisper-to">To: ${escapeHTML(whisperTo)}</span>` : ""}
        ${flavor && `<span class="flavor-text">${flavor}</span>`}
      </header>
      <div class="message-content">${content}</div></li>`);
    const context = { message: this.toObject(), user: game.user, author: this.author, alias: this.alias, whisperTo };
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  _onCreate(data, options) {
    ui.chat.postOne(this);
    const token = canvas.tokens.get(this.speaker.token);
    if (token && options.chatBubble && this.visible) canvas.hud.bubbles.say(token, this.content);
  }
  _onUpdate() {
    ui.chat.updateMessage(this);
  }
  _onDelete() {
    ui.chat.deleteMessage(this.id);
  }
}
