import { definePlugin } from "@nadi/platform/server";
import { catchUpJob } from "./posting/catch-up.server";
import { postingListener } from "./posting/post.server";
import { setUpBooks } from "./set-up.server";

export default definePlugin([setUpBooks, postingListener, catchUpJob]);
