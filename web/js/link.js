/** The page on which a device link is confirmed. */

import { request } from "./api.js";
import { find } from "./dom.js";
import { onSubmit } from "./feedback.js";

onSubmit(find("#link-form", HTMLFormElement), async (field) => {
  await request("POST", "/sessions", {
    code: location.hash.slice(1),
    bring_games: field("bring-games") !== "",
  });
  location.replace("/");
});
