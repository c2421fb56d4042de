// What the calls of runtimes and libraries do.

/**
 * A row is libraries, a pattern for the path of the call within them, and what it does. The first match counts.
 * `url` contacts its first argument and `socket` its host and port. `client` contacts the address that it was made with,
 * else the one after `@`. `run` takes a program and its arguments, and `shell` a command's text. `$` marks a variable.
 * `!` marks a program that is started, `file` reads a path but not a buffer, and `eval` runs text as code.
 * `urlOption` contacts its option `url`, if it has one. `variable` reads the one that it names, and `none` has no effect.
 */
const CALLS: readonly (readonly [string, string, string])[] = [
  ["fs fs-extra graceful-fs Deno @std/fs shelljs", "\\.(copy|copyFile|cp)(Sync)?$", "read write"],
  [
    "fs fs-extra graceful-fs Deno @std/fs shelljs",
    "^\\.(write(Text)?(File|Json|JSON)?|appendFile|create(WriteStream|Link|Symlink)|WriteStream|mkdirp?|mkdirs|mkdtemp|makeTemp\\w+|rm|rmdir|unlink|rename|move|mv|remove|ensure\\w+|output\\w+|empty[Dd]ir|l?chmod|l?chown|(sym)?link|ln|truncate|l?utimes|touch|create(File)?)(Sync)?$",
    "write",
  ],
  [
    "fs fs-extra graceful-fs Deno @std/fs shelljs",
    "^\\.(read\\w*|createReadStream|ReadStream|opendir|openAsBlob|glob|watch\\w*|walk|cat|ls|grep|find|head|tail)(Sync)?$",
    "read",
  ],
  ["fs fs-extra graceful-fs Deno", "^\\.open(Sync)?$", "open"],
  ["shelljs", "\\.(sed|to|toEnd)$", "read write"],
  ["v8 process", "\\.write(HeapSnapshot|Report)$", "write"],
  ["Bun", "^\\.write$|^\\.file\\.(write|writer|delete|unlink)$", "write"],
  ["Bun", "^\\.file$|^\\.Glob\\.scan", "read"],
  ["glob fast-glob globby tinyglobby chokidar dotenv", "^$|^\\.(glob\\w*|sync|watch|config)$", "read"],
  ["rimraf mkdirp del write-file-atomic", "", "write"],
  ["sqlite sqlite3 better-sqlite3 bun:sqlite", "\\.(run|exec)$", "write"],
  ["sqlite sqlite3 better-sqlite3 bun:sqlite", "", "read"],
  [
    "sharp jimp canvas xlsx exceljs pptxgenjs adm-zip jsonfile qrcode tar fluent-ffmpeg",
    "\\.(toFile|writeFile\\w*|writeAsync|writeZip|extract\\w*|save)$",
    "write",
  ],
  ["jimp", "\\.write$", "write"],
  ["sharp adm-zip", "^$", "file"],
  [
    "jimp canvas @napi-rs/canvas xlsx exceljs jsonfile mammoth jsdom",
    "\\.(readFile\\w*|loadImage|fromFile|extractRawText|convertToHtml)$|Jimp\\.read$",
    "read",
  ],
  ["fluent-ffmpeg", "^$", "read !ffmpeg"],
  ["simple-git", "\\.(push|pull|fetch|clone)$", "!git client"],
  ["simple-git", "", "!git"],
  ["open clipboardy", "", "!"],
  ["child_process", "^\\.exec(Sync)?$", "shell"],
  ["child_process cross-spawn node-pty", "^(\\.(spawn|execFile|sync)(Sync)?)?$", "run"],
  ["child_process cluster execa", "^\\.(fork|execaNode)$", "!node"],
  ["worker_threads Worker", "^(\\.Worker)?$", "eval"],
  ["@inquirer/prompts", "^\\.editor$", "!"],
  ["execa zx Bun dax-sh @david/dax $", "^(\\.\\$(\\.sync)?|\\.(execaC|c)ommand(Sync)?)$", "shell"],
  ["$", "^$", "tag"],
  ["shelljs", "^\\.exec$", "shell"],
  ["execa tinyexec nano-spawn", "^(\\.(execa(Sync)?|sync|x))?$", "run"],
  ["Bun Deno", "^\\.(spawn(Sync)?|Command|run)$", "run"],
  ["eval Function", "^$", "eval"],
  ["vm", "^\\.(runIn\\w+|Script|compileFunction)$", "eval"],
  [
    "fetch node-fetch cross-fetch isomorphic-fetch WebSocket ws EventSource eventsource socket.io-client",
    "^(\\.(WebSocket|EventSource|io|connect|call))?$",
    "url",
  ],
  ["http https http2 follow-redirects", "^(\\.https?)?\\.(get|request|connect|ClientRequest)$", "url"],
  ["http https http2 net express fastify koa Bun Deno", "\\.(listen|serve)$", "client@localhost"],
  ["ws", "^\\.(WebSocket)?Server$", "client@localhost"],
  ["net tls Deno Bun", "\\.(connect(Tls)?|createConnection)$", "socket"],
  ["dns dgram XMLHttpRequest", "\\.(lookup\\w*|resolve\\w*|reverse|send|bind|connect)$", "client"],
  ["Deno", "^\\.resolveDns$", "client"],
  ["pdf-parse", "^\\.PDFParse$", "urlOption"],
  [
    "axios got ky undici superagent needle request ofetch",
    "^(\\.(create|extend|got|ofetch|Client|Pool))?(\\.(get|(post|put|patch)(Form)?|delete|head|options|request|fetch|stream))?$",
    "url",
  ],
  ["undici", "^\\.ProxyAgent$", "url"],
  ["rss-parser jsdom cheerio", "\\.(parseURL|fromURL)$", "url"],
  [
    "playwright playwright-core @playwright/test patchright puppeteer puppeteer-core puppeteer-extra playwright-extra",
    "\\.launch\\w*$",
    "!",
  ],
  [
    "playwright playwright-core @playwright/test patchright puppeteer puppeteer-core puppeteer-extra playwright-extra",
    "\\.(goto|connect(OverCDP)?|request\\.(get|post))$",
    "url",
  ],
  ["@modelcontextprotocol/sdk", "\\.StdioClientTransport$", "!"],
  ["@modelcontextprotocol/sdk", "\\.(SSE|StreamableHTTP|WebSocket)ClientTransport$", "url"],
  ["@modelcontextprotocol/sdk", "\\.StdioServerTransport$", "none"],
  ["Bun", "^\\.(sql|SQL|redis|RedisClient|s3|S3Client)\\b", "client"],
  ["process", "^\\.loadEnvFile$", "read"],
  ["winston", "\\.transports\\.File$", "write"],
  ["commander", "(Option|createOption)\\b.*\\.env$", "variable"],
  ["navigator", "^\\.sendBeacon$", "url"],
  ["chrome-remote-interface", "^(\\.(List|New))?$", "client@localhost"],
  ["nodemailer", "\\.sendMail$", "client send"],
  [
    "pg mysql mysql2 mongodb mongoose redis ioredis postgres mssql knex neo4j-driver @prisma/client ssh2 imapflow mqtt amqplib kafkajs @elastic/elasticsearch @supabase/supabase-js graphql-request firebase-admin @aws-sdk aws-sdk @azure @google-cloud web3",
    "",
    "client",
  ],
  ["ethers viem @solana/web3.js", "\\.(sendTransaction|sendAndConfirmTransaction|writeContract)$", "client spend"],
  ["ethers viem @solana/web3.js", "(Provider|\\.http|\\.Connection)$", "client"],
  ["openai", "AzureOpenAI", "client"],
  ["openai @ai-sdk/openai", "", "client@api.openai.com $OPENAI_API_KEY"],
  ["@anthropic-ai/sdk @ai-sdk/anthropic", "", "client@api.anthropic.com $ANTHROPIC_API_KEY"],
  ["@google/genai @google/generative-ai", "", "client@generativelanguage.googleapis.com $GEMINI_API_KEY"],
  ["groq-sdk", "", "client@api.groq.com $GROQ_API_KEY"],
  ["replicate", "", "client@api.replicate.com $REPLICATE_API_TOKEN"],
  ["exa-js", "", "client@api.exa.ai $EXA_API_KEY"],
  ["@tavily/core", "", "client@api.tavily.com $TAVILY_API_KEY"],
  ["@mendable/firecrawl-js", "", "client@api.firecrawl.dev $FIRECRAWL_API_KEY"],
  ["elevenlabs @elevenlabs/elevenlabs-js", "", "client@api.elevenlabs.io $ELEVENLABS_API_KEY"],
  ["@fal-ai/client", "", "client@fal.run $FAL_KEY"],
  [
    "stripe",
    "\\.(charges|paymentIntents|payouts|transfers|refunds|subscriptions)\\.(create|confirm)$",
    "client@api.stripe.com spend",
  ],
  ["stripe", "", "client@api.stripe.com"],
  ["@slack/web-api @slack/bolt", "\\.post(Message|Ephemeral)$", "client@slack.com send"],
  ["@slack/web-api @slack/bolt", "", "client@slack.com"],
  ["twilio", "\\.(messages|calls)\\.create$", "client@api.twilio.com send"],
  ["resend", "\\.send$", "client@api.resend.com send"],
  ["@sendgrid/mail", "\\.send$", "client@api.sendgrid.com send"],
  ["telegraf grammy node-telegram-bot-api", "\\.send\\w+$", "client@api.telegram.org send"],
  ["discord.js", "\\.login$", "client@discord.com"],
  ["octokit @octokit", "", "client@api.github.com"],
  ["@notionhq/client", "", "client@api.notion.com"],
  ["@linear/sdk", "", "client@api.linear.app"],
  ["airtable", "", "client@api.airtable.com"],
  ["apify-client", "", "client@api.apify.com"],
  ["googleapis", "", "client@www.googleapis.com"],
  ["youtube-transcript youtube-transcript-plus ytdl-core", "", "client@www.youtube.com"],
];

let byLibrary: Map<string, { pattern: RegExp; actions: string[] }[]> | undefined;

/** What a call does, in the words of the table. A scope such as `@aws-sdk` stands for all its packages. */
export function actionsOf(library: string, path: string): readonly string[] {
  if (!byLibrary) {
    byLibrary = new Map();
    for (const [libraries, pattern, actions] of CALLS) {
      const row = { pattern: new RegExp(pattern), actions: actions.split(" ") };
      for (const name of libraries.split(" ")) byLibrary.set(name, [...(byLibrary.get(name) ?? []), row]);
    }
  }
  const rows = byLibrary.get(library) ?? (library.startsWith("@") ? byLibrary.get(library.replace(/\/.*/, "")) : []);
  return rows?.find(({ pattern }) => pattern.test(path))?.actions ?? [];
}

/** Whether some call of this library has an effect. */
export const hasKnownCalls = (library: string) => CALLS.some(([libraries]) => libraries.split(" ").includes(library));
