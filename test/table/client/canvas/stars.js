/** Paints the backdrop, the same on every client so that screenshots can be compared. */
export function paintStars(element) {
  const [width, height] = [(element.width = 1920), (element.height = 1080)];
  const paint = element.getContext("2d");
  paint.fillStyle = "#060913";
  paint.fillRect(0, 0, width, height);
  for (const [x, y, radius, color] of [
    [350, 800, 750, "#1b2f6655"],
    [1150, 200, 650, "#46205c44"],
    [800, 560, 420, "#0f4a5a2a"],
  ]) {
    paint.fillStyle = paint.createRadialGradient(x, y, 0, x, y, radius);
    paint.fillStyle.addColorStop(0, color);
    paint.fillStyle.addColorStop(1, `${color.slice(0, 7)}00`);
    paint.fillRect(0, 0, width, height);
  }
  const scatter = (star, salt) => Math.abs(Math.sin(star * 12.9898 + salt * 78.233) * 43758.5453) % 1;
  for (let star = 0; star < 1100; star++) {
    paint.fillStyle = `hsl(${scatter(star, 3) < 0.75 ? 215 : 35} 70% 88% / ${0.15 + 0.6 * scatter(star, 4)})`;
    paint.beginPath();
    paint.arc(scatter(star, 1) * width, scatter(star, 2) * height, 0.5 + scatter(star, 5) ** 6 * 1.3, 0, 2 * Math.PI);
    paint.fill();
  }
}
