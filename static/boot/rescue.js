// Applies the inline styles and runs the inline scripts of index.html if the browser has blocked them.
// That happens when a host minifies the HTML, which breaks their hashes in the content security
// policy. The policy allows this file by its origin.
const { sheet, textContent } = document.getElementById("wette-styles");

for (const script of document.querySelectorAll("body > script[data-wette]")) {
  if (!script.ran) (0, eval)(script.text);
}
if (!sheet) {
  const styles = new CSSStyleSheet();
  styles.replaceSync(textContent);
  document.adoptedStyleSheets = [styles, ...document.adoptedStyleSheets];
}
