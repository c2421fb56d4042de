// Client libraries that talk to one service.
import { lazily, words } from "./tables.js";

/** The start of a dotted name, its host, and the variable that it takes its key from. `?` is a host that varies. */
const SERVICES = `
openai.{Async,}AzureOpenAI ? AZURE_OPENAI_API_KEY
openai.{OpenAI,AsyncOpenAI,Client,ChatCompletion,Completion,Embedding,Image,Audio,files,models,moderations,chat,images,audio,embeddings,responses} api.openai.com OPENAI_API_KEY
langchain_openai.{ChatOpenAI,OpenAIEmbeddings} api.openai.com OPENAI_API_KEY
{anthropic.{Anthropic,AsyncAnthropic,Client},langchain_anthropic.ChatAnthropic} api.anthropic.com ANTHROPIC_API_KEY
google.{genai.Client,generativeai.{GenerativeModel,configure}} generativelanguage.googleapis.com GEMINI_API_KEY
groq.{Async,}Groq api.groq.com GROQ_API_KEY
mistralai.Mistral api.mistral.ai
cohere.Client{,V2} api.cohere.com CO_API_KEY
together.Together api.together.xyz TOGETHER_API_KEY
replicate.{run,Client} api.replicate.com REPLICATE_API_TOKEN
fal_client.{run,submit,subscribe} queue.fal.run FAL_KEY
elevenlabs.{client.,}ElevenLabs api.elevenlabs.io ELEVENLABS_API_KEY
ollama.{chat,generate,embed,embeddings,Client} localhost
stripe api.stripe.com
slack_sdk.{web.,}WebClient slack.com
github.Github api.github.com
notion_client.{Async,}Client api.notion.com
twilio.rest.Client api.twilio.com
sendgrid.SendGridAPIClient api.sendgrid.com
resend api.resend.com RESEND_API_KEY
telegram.Bot api.telegram.org
telethon.{sync.,}TelegramClient ?
telebot.TeleBot api.telegram.org
discord.{Client,ext.commands.Bot} discord.com
slack_bolt.App slack.com
spotipy.Spotify api.spotify.com
googlemaps.Client maps.googleapis.com
deepl.{Translator,DeepLClient} api.deepl.com
deepgram.DeepgramClient api.deepgram.com DEEPGRAM_API_KEY
assemblyai.Transcriber api.assemblyai.com
voyageai.Client api.voyageai.com VOYAGE_API_KEY
serpapi.{GoogleSearch,Client,search} serpapi.com
pyairtable.{Api,Table} api.airtable.com
todoist_api_python.api.TodoistAPI api.todoist.com
pyzotero.zotero.Zotero api.zotero.org
pyalex api.openalex.org
semanticscholar.SemanticScholar api.semanticscholar.org
habanero.Crossref api.crossref.org
finnhub.Client finnhub.io
msal.{Public,Confidential}ClientApplication login.microsoftonline.com
google_auth_oauthlib.flow accounts.google.com
tweepy.{Client,API} api.twitter.com
praw.Reddit oauth.reddit.com
tavily.TavilyClient api.tavily.com TAVILY_API_KEY
exa_py.Exa api.exa.ai EXA_API_KEY
firecrawl.Firecrawl{,App} api.firecrawl.dev FIRECRAWL_API_KEY
apify_client.ApifyClient api.apify.com
huggingface_hub.{HfApi,InferenceClient,login,whoami,{hf_hub,snapshot}_download,upload_{file,folder},create_repo,list_models,model_info} huggingface.co
wandb.{init,Api} api.wandb.ai WANDB_API_KEY
Bio.Entrez.{esearch,efetch,esummary,elink,einfo,epost} eutils.ncbi.nlm.nih.gov
Bio.Blast.NCBIWWW blast.ncbi.nlm.nih.gov
pubchempy pubchem.ncbi.nlm.nih.gov
chembl_webresource_client www.ebi.ac.uk
{mp_api.client,pymatgen.ext.matproj}.MPRester api.materialsproject.org MP_API_KEY
arxiv.{Client,Search} export.arxiv.org
scholarly scholar.google.com
wikipedia en.wikipedia.org
fredapi.Fred api.stlouisfed.org FRED_API_KEY
youtube_transcript_api.YouTubeTranscriptApi www.youtube.com
gspread sheets.googleapis.com
google.cloud.storage.Client storage.googleapis.com
google.cloud.bigquery.Client bigquery.googleapis.com
{google.cloud,googleapiclient.discovery,vertexai,azure,yfinance,akshare,tushare,ccxt,bioservices,astroquery,pinecone} ?
{ddgs,duckduckgo_search,edge_tts,gtts,dashscope,kaggle,atlassian,simple_salesforce,databricks.sdk,geopy.geocoders} ?
{pyrogram.Client,aiogram.Bot,lark_oapi,baostock,efinance,alpaca,binance,web3.{Web3.,}HTTPProvider,pandas_datareader,pytrends,pytube,pytubefix} ?
{instaloader,atproto.Client,mastodon.Mastodon,dropbox.Dropbox,msgraph,exchangelib,caldav.DAVClient,imapclient,gradio_client.Client,modal,e2b} ?
{zhipuai,volcenginesdkarkruntime,tencentcloud,oss2,minio.Minio,weaviate,langsmith,langfuse,claude_agent_sdk,deep_translator,googletrans} ?`;

export interface Service {
  readonly host?: string;
  readonly key?: string;
}

const services = lazily(() => {
  const rows = SERVICES.trim()
    .split("\n")
    .map((row) => row.split(" "));
  return new Map(
    rows.flatMap(([names = "", host, key]) =>
      words(names).map((name) => [name, { host: host === "?" ? undefined : host, key }] as const),
    ),
  );
});

/** The service of the longest start of that dotted name that has one. */
export function serviceOf(name: string): Service | undefined {
  for (let end = name.length; end > 0; end = name.lastIndexOf(".", end - 1)) {
    const service = services().get(name.slice(0, end));
    if (service) return service;
  }
  return undefined;
}
