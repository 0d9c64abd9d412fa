// Puts a film's clock, and then its frames, behind the camera page's video. The film moves on only
// once the page has looked at a frame, so a busy machine plays it slowly, and drops nothing.
(() => {
  const STEP_MS = 67;
  const LOOPED = 4; // The last frames repeat, since one alone would be a frozen camera.
  const film = { time: 0, looked: true, frames: [], shown: 0 };

  const onFrame = HTMLVideoElement.prototype.requestVideoFrameCallback;
  HTMLVideoElement.prototype.requestVideoFrameCallback = function (call) {
    return onFrame.call(this, () => {
      if (film.looked) {
        Object.assign(film, { looked: false, time: film.time + STEP_MS, shown: film.shown + 1 });
      }
      call(film.time);
    });
  };

  const draw = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (video, ...box) {
    const { frames, shown } = film;
    film.looked = true;
    const frame = frames[shown] ?? frames.at(-1 - (shown % LOOPED));
    draw.call(this, frame ?? video, ...box);
  };

  window.playFilm = async (jpegs) => {
    const bytes = (jpeg) => Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
    const frames = await Promise.all(jpegs.map((jpeg) => createImageBitmap(new Blob([bytes(jpeg)]))));
    Object.assign(film, { frames, shown: 0 });
  };
})();
