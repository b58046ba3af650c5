/** Written out as it is only by a page that fails to escape what a user typed. */
export const MARKUP = "<uji a='1'>";

/** A formula, markup, quotes, an entity, the wildcards of SQL and of replacements, a line break and emoji. */
export const AWKWARD_TEXT = `=1+1 ${MARKUP}</script></style>"O'Neil" &amp; \\ %_? $& {x}\r\nBcc: x 👩‍⚕️`;
