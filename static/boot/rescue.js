// A host that minifies the page breaks the hashes by which its security policy allows the page's
// own styles and scripts. This file is allowed by its address, and puts those to work.
const { sheet, textContent } = document.getElementById("wette-styles");

for (const script of document.querySelectorAll("body > script[data-wette]")) {
  if (!script.ran) (0, eval)(script.text);
}
if (!sheet) {
  const styles = new CSSStyleSheet();
  styles.replaceSync(textContent);
  document.adoptedStyleSheets = [styles, ...document.adoptedStyleSheets];
}
