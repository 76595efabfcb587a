const on = game.socket.on.bind(game.socket);
game.socket.on = (channel, listener) => on(channel, (payload) => listener(payload));
