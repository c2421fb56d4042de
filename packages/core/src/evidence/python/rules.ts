// What a call does, by its dotted name. `lib.*.x` is `x` of anything in that library, and `*.x` is a method of anything.
// `lib.*.x_*` is every name in the library that starts with `x_`.
import { lazily, words } from "./tables.js";

const HTTP = "{get,post,put,patch,delete,head,options}";
const CLIENTS =
  "{requests,requests.{Session,session},httpx,httpx.{Client,AsyncClient},aiohttp.ClientSession,curl_cffi.requests,curl_cffi.requests.{Session,AsyncSession},cloudscraper.create_scraper,requests_cache.CachedSession,requests_oauthlib.OAuth{1,2}Session}";

/**
 * The key is what is done, and after it the position or the name of the argument that says where.
 * `open` goes by its mode, `load` reads a file or a URL, `url` has an address, and `host` a bare host.
 */
const RULES: Readonly<Record<string, string>> = {
  read: `os.{listdir,scandir,walk} glob.{glob,iglob} filecmp.{cmp,dircmp} linecache.getline
    configparser.*.read dotenv.{load_dotenv,dotenv_values} xml.*.{parse,iterparse} lxml.*.iterparse defusedxml.*.{parse,iterparse}
    numpy.{load,loadtxt,genfromtxt,fromfile,memmap} PIL.Image.open PIL.ImageFont.truetype cv2.VideoCapture pandas.ExcelFile
    {pypdf,PyPDF2}.{PdfReader,PdfFileReader} {pdfplumber,pikepdf}.open pdf2image.convert_from_path pdfminer.*.extract_{text,pages}
    xlrd.open_workbook {torch,joblib,librosa,torchaudio,nibabel,toml,frontmatter,trimesh}.load soundfile.read scipy.*.{loadmat,read,mmread}
    Bio.{SeqIO,AlignIO,Phylo}.{parse,read} pydicom.dcmread {scanpy,anndata,mne}.*.read
    moviepy.*.{Video,Audio}FileClip rdkit.*.{SDMolSupplier,SmilesMolSupplier,MolFromMolFile,MolFromPDBFile} xarray.open_dataset
    jinja2.FileSystemLoader pysam.{Alignment,Variant,Fasta}File
    *.{read_text,read_bytes,iterdir,glob,rglob,imread,load_workbook,from_file,read_file,read_h5ad,read_10x_mtx,read_10x_h5,read_pdf,load_from_disk}
    os.fwalk netrc.netrc tokenize.open logging.config.fileConfig ssl.*.load_{cert_chain,verify_locations}
    {networkx,pyarrow,scanpy,anndata,mne}.*.read_* polars.*.scan_* {pypdf,PyPDF2}.Pdf{,File}{Writer,Merger}.{append,merge}
    {docx,pptx}.*.add_picture openpyxl.drawing.image.Image xlsxwriter.*.insert_image reportlab.*.{drawImage,ImageReader,TTFont}
    fpdf.*.image cv2.CascadeClassifier pyarrow.*.{ParquetFile,dataset} rich.*.from_path zipfile.ZipFile.write tarfile.{open,TarFile}.add`,
  write: `os.{mkdir,makedirs,remove,unlink,rmdir,removedirs,rename,renames,replace,chmod,chown,symlink,link,truncate,utime}
    shutil.{rmtree,move,chown} tempfile.{mkstemp,mkdtemp,NamedTemporaryFile,TemporaryFile,TemporaryDirectory}
    logging.{FileHandler,handlers.{Timed,}RotatingFileHandler} numpy.{savez,savez_compressed,savetxt} joblib.dump
    pandas.ExcelWriter xlsxwriter.Workbook reportlab.*.{Canvas,SimpleDocTemplate,BaseDocTemplate} fpdf.*.output soundfile.write
    cv2.VideoWriter scipy.*.{savemat,write} Bio.{SeqIO,AlignIO,Phylo}.write {xml,lxml,defusedxml,scanpy,anndata}.*.write pydub.*.export
    rdkit.*.{SDWriter,MolToFile} graphviz.*.render dotenv.set_key send2trash.send2trash
    {pypdf,PyPDF2}.Pdf{,File}{Writer,Merger}.write *.{write_excel,to_stata}
    *.{write_text,write_bytes,mkdir,touch,unlink,rmdir,chmod,symlink_to,extractall,savefig,imwrite,imsave,mimsave,to_excel,to_parquet}
    *.{to_pickle,to_feather,to_hdf,to_netcdf,to_file,tofile,write_html,write_image,write_h5ad,write_parquet,write_videofile}
    *.{write_audiofile,save_pretrained,save_to_disk,save_as,save_screenshot,stream_to_file,write_to_file,write_file,hardlink_to}
    os.{mkfifo,lchown} shutil.{copymode,copystat} {zipfile,tarfile}.*.extract logging.handlers.WatchedFileHandler
    winreg.{SetValue,CreateKey,DeleteKey}{,Ex} winreg.DeleteValue matplotlib.*.PdfPages jinja2.*.dump rich.*.save_*
    {networkx,pyarrow}.*.write_* polars.*.sink_* pyarrow.*.ParquetWriter numpy.save dotenv.unset_key`,
  copy: `shutil.{copy,copy2,copyfile,copytree,make_archive,unpack_archive} {shelve,dbm}.open mailbox.{mbox,Maildir} venv.create
    zipapp.create_archive py_compile.compile compileall.compile_{dir,file} pandas.HDFStore`,
  database: "{sqlite3,aiosqlite,duckdb}.connect",
  readIfGiven: "docx.Document pptx.Presentation {fitz,pymupdf}.{open,Document} ete3.{Tree,PhyloTree}",
  "writeIfNamed filename": "logging.basicConfig",
  "writeIfNamed encoding": "*.write",
  lines: "fileinput.{input,FileInput}",
  logging: "logging.config.dictConfig",
  "writeIfNamed path": "*.{screenshot,pdf,storage_state}",
  none: "pandas.read_clipboard",
  flags: "os.open",
  sql: "pandas.read_sql{,_query,_table} *.to_sql",
  writeIfGiven:
    "*.{save,to_csv,to_json,to_html,to_markdown,to_latex,write_csv,write_json,write_pdf,to_xml,to_orc} polars.*.write_*",
  load: "lxml.*.parse markitdown.*.convert docling.*.convert {pandas,polars,geopandas,dask}.*.read_*",
  "open 1": `{builtins,io,codecs,gzip,bz2,lzma,tarfile,aiofiles,wave,rasterio,fsspec}.open zipfile.ZipFile tarfile.TarFile
    gzip.GzipFile h5py.File os.fdopen {click,typer}.open_file anyio.open_file`,
  "open 0": "argparse.FileType click.File",
  "url 0": `${CLIENTS}.${HTTP} urllib.request.{urlopen,build_opener.open} urllib2.urlopen aiohttp.*.ws_connect
    websockets.*.connect websocket.{create_connection,WebSocketApp} feedparser.parse xmlrpc.client.ServerProxy httplib2.Http.request
    selenium.*.get playwright.*.connect_over_cdp *.goto trafilatura.fetch_url newspaper.Article crawl4ai.*.arun
    yt_dlp.*.extract_info mcp.*.{sse_client,streamablehttp_client} supabase.create_client
    urllib.robotparser.RobotFileParser{,.set_url} jwt.PyJWKClient`,
  download: "urllib.request.urlretrieve {wget,gdown}.download yt_dlp.*.download git.Repo.clone_from",
  "url 1": `${CLIENTS}.{request,stream} aiohttp.request urllib3.*.{request,urlopen}`,
  "host 0": `http.client.HTTP{,S}Connection socket.{create_connection,gethostbyname,gethostbyname_ex,gethostbyaddr,getaddrinfo,socket.{connect,connect_ex}}
    smtplib.SMTP{,_SSL} imaplib.IMAP4{,_SSL} poplib.POP3{,_SSL} ftplib.FTP{,_TLS} telnetlib.Telnet asyncio.open_connection
    paramiko.{Transport,SSHClient.connect} ssl.get_server_certificate grpc.{in,}secure_channel
    {psycopg,psycopg2,asyncpg,pymysql,MySQLdb,mysql.connector,pyodbc,pymssql,oracledb,snowflake.connector}.connect asyncpg.create_pool
    pymongo.{Async,}MongoClient urllib3.HTTP{,S}ConnectionPool motor.*.AsyncIOMotorClient redis.*.{Redis,StrictRedis,from_url} elasticsearch.Elasticsearch
    neo4j.GraphDatabase.driver sqlalchemy.*.create_{,async_}engine qdrant_client.QdrantClient chromadb.HttpClient jira.JIRA gitlab.Gitlab`,
  network: `http.server.{Threading,}HTTPServer socketserver.{Threading,}TCPServer socket.socket.{bind,sendto} uvicorn.run
    {requests.{Session,session},httpx.{Client,AsyncClient}}.send pycurl.Curl.perform
    asyncio.start_server aiohttp.web.run_app wsgiref.simple_server.make_server socket.create_server websockets.*.serve
    logging.handlers.{HTTP,SMTP,Socket}Handler seaborn.load_dataset tiktoken.{get_encoding,encoding_for_model} whisper.load_model
    sklearn.*.fetch_* xmlrpc.server.SimpleXMLRPCServer torch.hub.load polars.{read_database_uri,DataFrame.write_database} pandas.read_gbq
    flask.Flask.run dns.*.{resolve,query} whois.whois nltk.download boto3.*.{client,resource} kubernetes.client.CoreV1Api
    litellm.{a,}{completion,embedding} gget.{search,info,seq,blast,ref,enrichr,alphafold,archs4} cellxgene_census.open_soma`,
  hub: "*.from_pretrained datasets.load_dataset transformers.pipeline sentence_transformers.{SentenceTransformer,CrossEncoder}",
  send: `smtplib.*.{sendmail,send_message} *.{chat_postMessage,create_tweet} twilio.*.{messages,calls}.create
    {sendgrid,resend,yagmail}.*.send {telegram,telethon,telebot,pyrogram,aiogram}.*.send_{message,file,photo,document}`,
  spend:
    "stripe.{Charge,PaymentIntent,Refund,Transfer,Payout,Subscription}.create ccxt.*.create_order alpaca.*.submit_order",
  command: `subprocess.{run,call,check_call,check_output,Popen} pty.spawn psutil.Popen anyio.run_process`,
  shell:
    "os.{system,popen} subprocess.{getoutput,getstatusoutput} asyncio.*.create_subprocess_shell pexpect.{spawn,run}",
  words: "asyncio.*.create_subprocess_exec",
  "program 0": "os.exec{l,le,lp,lpe,v,ve,vp,vpe} os.posix_spawn{,p}",
  "program 1": "os.spawn{l,le,lp,lpe,v,ve,vp,vpe}",
  exec: "os.startfile {click,typer}.{launch,edit} webbrowser.*.open{,_new,_new_tab} playwright.*.launch{,_persistent_context} selenium.*.{Chrome,Firefox,Edge}",
  eval: "ctypes.*.{CDLL,WinDLL} builtins.{eval,exec} runpy.run_{path,module} importlib.*.{exec,load}_module",
  import: "builtins.__import__ importlib.import_module",
};

const rules = lazily(
  () => new Map(Object.entries(RULES).flatMap(([rule, names]) => words(names).map((name) => [name, rule] as const))),
);

const lastOf = (name: string) => name.slice(name.lastIndexOf(".") + 1);

/** The rule that the name's own library has for it. */
export function libraryRuleFor(name: string): string | undefined {
  const anywhere = `${name.slice(0, name.indexOf("."))}.*.`;
  const family = lastOf(name).replace(/_.*/s, "_*");
  return rules().get(name) ?? rules().get(anywhere + lastOf(name)) ?? rules().get(anywhere + family);
}

/** The rule for a dotted name, if there is one. */
export function ruleFor(name: string): string | undefined {
  if (/^ctypes\.(cdll|windll|oledll)\./.test(name)) return "eval";
  return libraryRuleFor(name) ?? rules().get(`*.${lastOf(name)}`);
}
