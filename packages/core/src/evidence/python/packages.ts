// The name under which an imported module is installed.
import { lazily, words } from "./tables.js";

const standard = lazily(
  () =>
    new Set(
      words(`
ConfigParser StringIO __future__ __main__ _thread abc aifc annotationlib antigravity argparse array ast asynchat
asyncio asyncore atexit audioop base64 bdb binascii bisect builtins bz2 cPickle cProfile calendar cgi cgitb chunk
cmath cmd code codecs codeop collections colorsys compileall compression concurrent configparser contextlib
contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest
email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc
genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http httplib idlelib imaplib
imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale logging lzma mailbox
mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath
nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform
plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue
quopri random re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil
signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat
statistics string stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib
tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc tty
turtle turtledemo types typing unicodedata unittest urllib urllib2 urlparse uu uuid venv warnings wave weakref
webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`),
    ),
);

const renamed = lazily(
  () =>
    new Map(
      words(`
PIL=pillow cv2=opencv-python yaml=pyyaml bs4=beautifulsoup4 sklearn=scikit-learn skimage=scikit-image skbio=scikit-bio
sksurv=scikit-survival docx=python-docx pptx=python-pptx fitz=pymupdf dotenv=python-dotenv dateutil=python-dateutil
Bio=biopython jwt=pyjwt serial=pyserial usb=pyusb magic=python-magic git=gitpython github=pygithub gitlab=python-gitlab
Crypto=pycryptodome OpenSSL=pyopenssl nacl=pynacl attr=attrs MySQLdb=mysqlclient mysql=mysql-connector-python
googleapiclient=google-api-python-client google.genai=google-genai google.generativeai=google-generativeai
google.auth=google-auth google.oauth2=google-auth google.protobuf=protobuf google.api_core=google-api-core
pdfminer=pdfminer.six ruamel=ruamel.yaml frontmatter=python-frontmatter slugify=python-slugify umap=umap-learn
telegram=python-telegram-bot discord=discord.py websocket=websocket-client dns=dnspython whois=python-whois zmq=pyzmq
mpl_toolkits=matplotlib pylab=matplotlib pkg_resources=setuptools win32com=pywin32 win32api=pywin32 pythoncom=pywin32
whisper=openai-whisper ffmpeg=ffmpeg-python odf=odfpy grpc=grpcio bson=pymongo kafka=kafka-python osgeo=gdal
scvi=scvi-tools imblearn=imbalanced-learn snowflake=snowflake-connector-python tavily=tavily-python markdown_it=markdown-it-py
firecrawl=firecrawl-py speech_recognition=speechrecognition faiss=faiss-cpu camelot=camelot-py tabula=tabula-py
`).map((pair) => pair.split("=") as [string, string]),
    ),
);

/** On PyPI, for a dotted name. Undefined for the standard library. */
export function packageOf(module: string): string | undefined {
  const [root = "", second] = module.split(".");
  if (standard().has(root)) return undefined;
  const inNamespace = /^(google\.cloud|azure\.(ai|storage|mgmt|keyvault|search|monitor))\.\w+|^azure\.\w+/.exec(
    module,
  )?.[0];
  const name = renamed().get(`${root}.${second}`) ?? renamed().get(root) ?? inNamespace?.replaceAll(".", "-") ?? root;
  return name.toLowerCase().replaceAll("_", "-");
}
