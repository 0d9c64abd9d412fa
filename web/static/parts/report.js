/** Saves the camera's last minute as a file, with which a misread can be looked into. */
import { get } from "../core/api.js";
import { clearToast, toast } from "../core/toast.js";

export const ABOUT_A_REPORT =
  "A report holds the camera’s last minute, and may show people. " +
  "It is saved on this device, and sent nowhere.";

/**
 * @param {string} href
 * @param {string} name
 */
export function download(href, name) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function saveReport() {
  download("/api/camera/report", "pacardy-report.zip");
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
