const { scenario, generation, theme, restart } = document.querySelector("form").elements;
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

function seat({ name, login }) {
  const address = `/?${new URLSearchParams({ user: login, theme: theme.value })}`;
  const figure = create("figure");
  figure.append(
    create("a", { href: address, target: "_blank", textContent: name }),
    create("iframe", { src: address, title: name, name: login }),
  );
  return figure;
}

async function show() {
  const table = await (await fetch("/table.json")).json();
  scenario.replaceChildren(...table.scenarios.map((name) => new Option(name, name, false, name === table.scenario)));
  generation.value = table.generation;
  document.body.className = `side-by-side theme-${theme.value}`;
  const [gms, players] = [true, false].map((isGM) => table.users.filter(({ role }) => role >= 3 === isGM));
  document.querySelector("main").replaceChildren(...[...gms.slice(0, 1), ...players.slice(0, 2)].map(seat));
}

async function reset() {
  document.querySelector("main").replaceChildren();
  await fetch(`/reset?${new URLSearchParams({ scenario: scenario.value, generation: generation.value })}`, {
    method: "POST",
  });
  await show();
}

scenario.onchange = generation.onchange = restart.onclick = reset;
theme.onchange = show;
await show();
