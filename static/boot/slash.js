// Some hosts serve the folder /game without adding its slash, so that relative addresses miss it.
// Others take the slash away again, so only the address changes, and nothing is loaded anew.
if (!/(\/|\/index|\.html?)$/i.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}
