// Adds the missing slash where a host serves the folder as /game, so that relative URLs resolve.
// This rewrites the address and does not navigate, because some hosts redirect /game/ back to /game.
if (!/(\/|\/index|\.html?)$/i.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}
