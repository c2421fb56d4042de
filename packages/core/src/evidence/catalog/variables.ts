// The variables of the environment that any process has.

/** Every process has these, so no skill needs to ask for them. */
const AMBIENT =
  /^(HOME|PATH|PWD|OLDPWD|USER|USERNAME|LOGNAME|SHELL|TERM|COLORTERM|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP|COLUMNS|LINES|NO_COLOR|FORCE_COLOR|USERPROFILE|APPDATA|LOCALAPPDATA|XDG_\w+|SKILL_DIR|WORKDIR|CLAUDE_(SKILL_DIR|PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA|SESSION_ID))$/;

/** True for a variable that a host need not be told of. */
export function isAmbient(variable: string): boolean {
  return AMBIENT.test(variable);
}
