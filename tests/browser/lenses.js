// Gives the page a phone's cameras, as [label, facing] in the browser's order. Each shows a
// blank canvas. As in a browser, they have no names until one has been allowed.
(cameras, tellsFacing) => {
  const devices = navigator.mediaDevices;
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 24 });
  setInterval(() => canvas.getContext("2d").fillRect(0, 0, 32, 24), 300);
  const id = (index) => `${performance.timeOrigin}-${index}`;
  let allowed = false;
  devices.enumerateDevices = async () =>
    cameras.map(([label, facing], index) => ({
      kind: "videoinput",
      deviceId: allowed ? id(index) : "",
      label: allowed ? label : "",
      getCapabilities: tellsFacing ? () => ({ facingMode: [facing] }) : undefined,
    }));
  devices.getUserMedia = async ({ video }) => {
    const [label, facing] = cameras.find(([, faces], index) =>
      video.deviceId ? video.deviceId.exact === id(index) : faces === video.facingMode.ideal,
    );
    if (window.track?.readyState === "live") throw new DOMException("", "NotReadableError");
    const stream = canvas.captureStream();
    allowed = true;
    [window.track] = stream.getVideoTracks();
    window.track.getSettings = () => ({ facingMode: facing });
    window.lens = label;
    return stream;
  };
};
