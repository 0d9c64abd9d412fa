/** Saves the camera's last minute as a file, with which a misread can be looked into. */
import { get } from "../core/api.js";
import { clearToast, toast } from "../core/toast.js";

export const ABOUT_A_REPORT =
  "A report holds the camera’s last minute, and may show people. " +
  "It is saved on this device, and sent nowhere.";

export function saveReport() {
  Object.assign(document.createElement("a"), { href: "/api/camera/report", download: "" }).click();
}

/** Call this once a camera's roll has been corrected. It is silent if no frames are kept. */
export async function offerReport() {
  const camera = await get("/api/camera").catch(() => null);
  if (!camera?.kept_seconds) return;
  const run = () => {
    saveReport();
    clearToast();
  };
  toast(`Did the camera misread? ${ABOUT_A_REPORT}`, { label: "Save a report", run });
}
