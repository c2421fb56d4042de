// What command-line programs do. In every key and value, names are separated by spaces.

export interface Rule {
  /** The effects that it always has. */
  readonly does?: string;
  /**
   * Effects by subcommand. `pr.create` stands for two words, and goes before `pr`. Unless the rule also has `does`, a
   * subcommand that is not listed may do anything.
   */
  readonly commands?: Readonly<Record<string, string>>;
  /** Effects by option. */
  readonly options?: Readonly<Record<string, string>>;
  /** The options with which it only lists, tests or prints. It then writes nothing but what `options` gives. */
  readonly looks?: string;
  /** The options that take a value, which is therefore no operand. */
  readonly valued?: string;
  /** It reads files if it has more operands than this. */
  readonly readsAfter?: number;
  /** It writes a file if it has more operands than this. */
  readonly writesAfter?: number;
  /** Which operands name hosts: `all`, the `first`, or those that are a `remote` such as a URL or `host:path`. */
  readonly hosts?: "all" | "first" | "remote";
  /** The options whose value is a proxy. */
  readonly proxies?: string;
}

const FETCHES = "network write";
const CONVERTS = "read write";
const PRINTS = "-c -l -t --stdout --to-stdout --list --test";

const everydayRules = (): Record<string, Rule> => ({
  "cat tac wc md5sum sha1sum sha256sum sha512sum cksum rev less more": { readsAfter: 0 },
  "head tail": { readsAfter: 0, valued: "-n -c" },
  sort: { readsAfter: 0, valued: "-k -t -o -S -T", options: { "-o --output": "write" } },
  uniq: { readsAfter: 0, writesAfter: 1, valued: "-f -s -w" },
  xxd: { readsAfter: 0, writesAfter: 1, valued: "-c -g -l -s" },
  cut: { readsAfter: 0, valued: "-b -c -d -f" },
  paste: { readsAfter: 0, valued: "-d" },
  column: { readsAfter: 0, valued: "-s -c -o -N" },
  base64: { readsAfter: 0, valued: "-w -b -o", options: { "-o --output": "write" } },
  "od hexdump strings": { readsAfter: 0, valued: "-A -N -j -t -n -e" },
  "nl fold md5": { readsAfter: 0, valued: "-w -s" },
  shasum: { readsAfter: 0, valued: "-a" },
  "grep egrep fgrep": { readsAfter: 1, valued: "-A -B -C -m", options: { "-r -R -f --recursive --file": "read" } },
  sed: { readsAfter: 1, options: { "-i --in-place": CONVERTS, "-f": "read" } },
  "awk gawk": { readsAfter: 1, valued: "-F -v", options: { "-i": CONVERTS, "-f": "read" } },
  "ls du stat file diff cmp comm tree zcat": { does: "read" },
  find: { does: "read", options: { "-delete -fprint -fprint0 -fprintf -fls": "write" } },
  "cp mv install zip split dd": { does: CONVERTS },
  patch: { does: CONVERTS, looks: "--dry-run" },
  tar: {
    does: CONVERTS,
    valued: "-f -C -T -X -I -g -b -H -K -N -V --file --directory --exclude",
    looks: "-t -O -d --list --to-stdout --diff --compare",
    options: { "-g --listed-incremental --index-file --remove-files --to-command": "write" },
  },
  unzip: { does: CONVERTS, valued: "-d -P -O -I", looks: "-l -p -c -t -v -z -Z" },
  "gzip gunzip bzip2 xz": {
    readsAfter: 0,
    writesAfter: 0,
    valued: "-S -T",
    looks: PRINTS,
    options: { "--files": CONVERTS },
  },
  "rm rmdir mkdir touch ln chmod chown chgrp mktemp mkfifo truncate tee unlink shred": { does: "write" },
  "tr date basename dirname realpath readlink sleep seq expr bc uname whoami id hostname which tput clear yes df nproc printenv env xargs timeout nohup nice stdbuf":
    {},
});

const programRules = (): Record<string, Rule> => ({
  curl: {
    does: "network",
    hosts: "all",
    valued:
      "-A -b -c -C -d -D -e -E -F -H -K -m -o -r -T -u -w -X --user-agent --cookie --cookie-jar --data --data-raw --data-binary --data-urlencode --json --dump-header --referer --cert --key --cacert --form --form-string --header --config --max-time --connect-timeout --output --output-dir --range --upload-file --user --write-out --request --retry --retry-delay --retry-max-time --max-redirs --max-filesize --limit-rate --proto --proto-redir --oauth2-bearer --aws-sigv4 --resolve --noproxy -U --proxy-user --proxy-header",
    proxies: "-x --proxy --preproxy --proxy1.0 --socks4 --socks4a --socks5 --socks5-hostname",
    options: {
      "-o -O -c -D --output --remote-name --cookie-jar --dump-header": "write",
      "-T -K --upload-file --config": "read",
    },
  },
  "wget aria2c": {
    does: FETCHES,
    hosts: "all",
    valued: "-O -o -P -T -t -U -d -e --execute --header --output-document --user-agent --post-data --timeout --tries",
    proxies: "--all-proxy --http-proxy --https-proxy",
    options: { "-i --input-file --post-file": "read" },
  },
  "http https xh grpcurl websocat wscat lynx w3m lighthouse ab wrk": { does: "network", hosts: "remote" },
  "ssh sftp mosh ftp telnet nc ncat ping dig nslookup host whois traceroute nmap ssh-keyscan": {
    does: "network",
    hosts: "first",
    valued: "-i -p -o -l -L -R -D -F -J -c -w -W -P",
  },
  scp: { does: "read write network", hosts: "remote", valued: "-i -o -P" },
  rsync: { does: CONVERTS, hosts: "remote", valued: "-e --exclude" },
  "yt-dlp youtube-dl gallery-dl httrack": { does: FETCHES, hosts: "remote", proxies: "--proxy" },
  git: {
    options: { "--output": "write" },
    valued: "-C -c -b -m --depth --branch --git-dir --work-tree",
    hosts: "remote",
    commands: {
      "clone fetch pull submodule.update submodule.add remote.update lfs.pull lfs.fetch": FETCHES,
      "push ls-remote lfs.push remote.show remote.prune": "network",
      "send-email": "network send",
      "status log diff show blame grep ls-files ls-tree cat-file shortlog rev-list diff-tree diff-index stash.list stash.show":
        "read",
      "tag branch config remote rev-parse describe merge-base symbolic-ref show-ref for-each-ref check-ignore worktree.list submodule.status":
        "",
      "add commit init checkout switch restore reset merge rebase cherry-pick revert stash apply am rm mv clean worktree.add worktree.remove worktree.prune gc prune format-patch update-ref update-index remote.add remote.remove remote.rename remote.set-url":
        "write",
    },
  },
  "gh glab": {
    does: "network",
    valued: "-R --repo",
    commands: { "repo.clone release.download run.download pr.checkout": "write" },
  },
  "npm pnpm yarn bun": {
    valued: "--prefix -C --filter --cwd",
    commands: {
      "install i ci add update upgrade create dlx": FETCHES,
      "publish view info audit outdated search login whoami dist-tag deprecate unpublish ping": "network",
      "init uninstall remove pack version link prune": "write",
      "ls list root prefix bin config.get": "",
    },
  },
  "pip pip3 pipx uv poetry pdm pipenv conda mamba micromamba gem bundle composer cargo go rustup brew apt apt-get dnf yum apk zypper snap choco winget tlmgr dotnet pod playwright":
    {
      commands: {
        "install add sync lock update upgrade download get fetch require restore create pip.install tool.install python.install mod.download mod.tidy":
          FETCHES,
        "publish search audit outdated": "network",
        "list show freeze pip.list pip.show pip.freeze": "",
        "uninstall remove venv init new": "write",
        build: CONVERTS,
      },
    },
  "npx bunx uvx pnpx": { does: "network" },
  "docker podman nerdctl docker-compose": {
    valued: "-f --file -p --context",
    commands: {
      "pull push login search run up compose.up compose.pull": "network",
      "build buildx compose.build": "read network",
      "cp save export": "write",
      "ps images info inspect logs compose.ps compose.logs compose.version": "",
    },
  },
  "aws gcloud gsutil rclone s3cmd kubectl": {
    does: "network",
    valued: "--profile --region --project -n",
    commands: { "s3.cp s3.mv s3.sync storage.cp storage.rsync cp mv rsync copy copyto move sync get put": CONVERTS },
  },
  "az azd bq doctl flyctl fly heroku vercel netlify wrangler firebase supabase railway oc helm eksctl argocd pulumi cdk sam serverless ansible ansible-playbook vault op stripe twilio sentry-cli ngrok cloudflared tailscale hf huggingface-cli kaggle wandb databricks snow jira acli claude codex gemini ollama psql mysql mongo mongosh redis-cli sqlcmd twine snyk trivy":
    { does: "network" },
  "pg_dump mysqldump mongodump": { does: FETCHES },
  "terraform tofu terragrunt": {
    commands: {
      "init plan apply destroy import refresh": "read write network",
      fmt: CONVERTS,
      "validate show": "read",
    },
  },
  "mail mailx sendmail mutt msmtp swaks": { does: "network send" },
  openssl: {
    commands: { s_client: "network", "rand base64 enc x509 req genrsa genpkey rsa pkey": "" },
    options: { "-in": "read", "-out -keyout": "write" },
  },
  "jq yq": {
    readsAfter: 1,
    valued: "--arg --argjson --indent -o",
    options: { "--slurpfile --rawfile -f": "read", "-i": CONVERTS },
  },
  "pandoc ffmpeg magick convert mogrify sips soffice libreoffice pdftoppm pdftocairo pdfunite pdfseparate qpdf pdftk gs pdflatex xelatex lualatex latexmk bibtex tectonic typst inkscape rsvg-convert cwebp optipng pngquant gifsicle sox lame tesseract ocrmypdf wkhtmltopdf weasyprint mmdc plantuml drawio ebook-convert cmake gcc g++ clang rustc javac tsc esbuild webpack vite":
    { does: CONVERTS, hosts: "remote" },
  zstd: { does: CONVERTS, valued: "-o -D", looks: PRINTS, options: { "-o": "write" } },
  pdftotext: { does: CONVERTS },
  "7z unrar": { does: CONVERTS },
  "mvn gradle": { does: "read write network" },
  "dot neato": { readsAfter: 0, options: { "-o -O": "write" } },
  pdfimages: { does: "read", writesAfter: 1, valued: "-f -l" },
  xmllint: { does: "read", options: { "-o --output": "write" } },
  "pdfinfo pdffonts ffprobe identify exiftool mediainfo rg ag fd sqlite3 duckdb shellcheck mypy pylint flake8 pytest jest vitest":
    { does: "read" },
  ruff: { does: "read", commands: { format: "write" }, options: { "--fix": "write" } },
  "eslint prettier biome gofmt": { does: "read", options: { "--fix --write -w": "write" } },
  "json.tool": { readsAfter: 0, writesAfter: 1, valued: "--indent" },
  "black isort rustfmt": { does: CONVERTS },
  "where ps pgrep pbcopy pbpaste sysctl sw_vers uptime free uuidgen nvidia-smi": {},
  "screencapture ssh-keygen": { does: "write" },
});

/** Programs that run the rest of their words, with the options of their own that take a value. */
const wrappers = (): Record<string, string> => ({
  "sudo doas": "-u -g -p",
  env: "-u -C",
  "timeout gtimeout": "-s -k",
  xargs: "-I -n -P -L -d -s -E -a",
  "nice watch": "-n",
  "exec command builtin nohup time stdbuf setsid caffeinate xvfb-run": "",
  "npx bunx pnpx uvx npm.exec pnpm.exec pnpm.dlx yarn.dlx pipx.run": "-p --package --from --with --python --spec",
  "uv.run poetry.run pdm.run pipenv.run conda.run bundle.exec":
    "--with --with-requirements --python -p --project --directory --extra --group --env-file -n",
});

const BUILTINS =
  ": . [ alias bg break builtin caller cd command compgen complete continue declare dirs disown echo eval exec exit export false fg getopts hash history jobs kill let local mapfile popd print printf pushd pwd read readarray readonly return set setopt shift shopt source test time times trap true type typeset ulimit umask unalias unset wait";

/** The names in a key or a value of these tables. */
export const namesIn = (text = "") => (text === "" ? [] : text.split(" "));

function byName<T>(table: Record<string, T>): Map<string, T> {
  return new Map(Object.entries(table).flatMap(([names, row]) => namesIn(names).map((name) => [name, row] as const)));
}

function buildTables() {
  return {
    builtins: new Set(namesIn(BUILTINS)),
    everyday: byName(everydayRules()),
    programs: byName(programRules()),
    wrappers: byName(wrappers()),
  };
}

let built: ReturnType<typeof buildTables> | undefined;

/** The tables by name, built on first use. */
export function tables() {
  built ??= buildTables();
  return built;
}
