// The WordPress plugin's block, as the editor shows it. src/wordpress/blunderscope.php draws it for readers.

const { createElement } = wp.element;
const { __ } = wp.i18n;

/** @param {string} url @returns {string | undefined} */
function previewOf(url) {
  const [, query, fragment] = url.replaceAll('&amp;', '&').trim().match(/(\?[^#]*)(.*)/) ?? [];
  const tool = new URLSearchParams(query).get('tool') ?? '';
  const canEmbed = ['impact', 'accuracy', 'classify'].includes(tool) || (['review', 'homework'].includes(tool) && fragment);
  return canEmbed ? `${blunderscopeAddress}${query}&embed=1${fragment}` : undefined;
}

/** @param {{ attributes: { url: string }, setAttributes(changed: { url: string }): void }} props */
function edit({ attributes: { url }, setAttributes }) {
  const source = blunderscopeAddress && previewOf(url);
  const help = blunderscopeAddress
    ? __('Paste the link of a review, a puzzle, homework or a calculator.', 'blunderscope')
    : __('An administrator must first give Blunderscope’s address under Settings, Writing.', 'blunderscope');
  return createElement(
    'div',
    wp.blockEditor.useBlockProps(),
    createElement(wp.components.TextControl, {
      label: __('Blunderscope link', 'blunderscope'),
      help: !source && help,
      value: url,
      onChange: (/** @type {string} */ typed) => setAttributes({ url: typed }),
    }),
    source && createElement('iframe', { key: source, src: source, title: __('Preview', 'blunderscope'), height: 560, style: { width: '100%', border: 0 } }),
  );
}

wp.blocks.registerBlockType('blunderscope/embed', {
  apiVersion: 3,
  title: 'Blunderscope',
  description: __('A chess review, puzzle, set of exercises or calculator.', 'blunderscope'),
  keywords: [__('chess', 'blunderscope')],
  category: 'embed',
  icon: 'chart-line',
  edit,
  save: () => null,
});
