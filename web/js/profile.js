/** The page of a guest's name and secrets. */

import { request } from "./api.js";
import { find } from "./dom.js";
import { copyOnClick, onSubmit, toast } from "./feedback.js";
import { say } from "./strings.js";

const link = find("#link", HTMLInputElement);
copyOnClick(find("#link-copy", HTMLElement), link);

onSubmit(find("#name-form", HTMLFormElement), async (field) => {
  const { name } = await request("PUT", "/me", { name: field("name") });
  if (name) find(".masthead bdi", HTMLElement).textContent = name;
  toast(say("saved"));
});

onSubmit(find("#link-form", HTMLFormElement), async () => {
  const { url, qr, reachable } = await request("POST", "/me/link");
  link.value = url;
  find("#link-qr", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  find("#link-local", HTMLElement).hidden = reachable;
  find("#link-result", HTMLElement).hidden = false;
});

onSubmit(find("#recovery-form", HTMLFormElement), async () => {
  find("#recovery-code", HTMLElement).textContent = (await request("POST", "/me/recovery")).code;
});

onSubmit(find("#recover-form", HTMLFormElement), async (field) => {
  await request("POST", "/sessions", { code: field("code"), bring_games: field("bring-games") !== "" });
  location.assign("/");
});
