// Defines <blunder-scope>: a frame of the app that is as tall as its content.

import { backgroundOf, languageOf, watchPage } from './host-page.js';

const TAG = 'blunder-scope';
const FIRST_HEIGHT = 720;
const MAX_HEIGHT = 20000;

/** @type {Record<string, string>} */
const TITLES = {
  impact: 'Blunder impact calculator',
  accuracy: 'Weighted accuracy calculator',
  classify: 'Inaccuracy, mistake or blunder calculator',
  review: 'Chess game review',
  homework: 'Chess exercises',
};

/** Attributes that belong to the host's page, and are not the app's business. */
const HOSTS_OWN = /^(id|class|style|title|slot|hidden|lang|dir|tabindex|role|link|review|homework|data-.*|aria-.*)$/;

/** Attributes whose values are keywords, which HTML reads in any case. */
const KEYWORDS = /^(tool|theme|side|top|orientation|scale)$/;

// Inside a shadow root, !important outranks anything that the host's page declares.
const STYLE = `
:host { display: block !important; height: auto !important; max-height: none !important; min-height: 0 !important;
  max-width: 100%; overflow: visible !important; visibility: inherit }
:host([hidden]) { display: none !important }
iframe { all: initial; visibility: inherit; display: block; width: 100%; border: 0; border-radius: 12px }`;

const ownAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** The first link to a page of the app. @param {ParentNode} parent @param {string} selector */
function linkIn(parent, selector) {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (parent.querySelectorAll(selector));
  return [...links].find(({ protocol, search }) => /^https?:$/.test(protocol) && search.startsWith('?tool='))?.href;
}

class BlunderScope extends HTMLElement {
  constructor() {
    super();
    this.root = this.attachShadow({ mode: 'open' });
    /** @type {HTMLIFrameElement | undefined} */
    this.frame = undefined;
    // A constructed sheet is allowed even where the host's policy forbids inline styles.
    if (this.root.adoptedStyleSheets) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      this.root.adoptedStyleSheets = [sheet];
    } else {
      this.root.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
    }
    /** The frame's address, without the page's background, which it can follow without a reload. */
    this.shown = '';
    /** What the frame calls itself, in another language than English. */
    this.ownTitle = '';
    this.notice = Object.assign(document.createElement('p'), {
      textContent: 'This embed cannot find Blunderscope. Its author can mend it by copying the embed code again.',
    });
    const render = () => this.isConnected && this.render();
    new MutationObserver(render).observe(this, { attributes: true, childList: true, subtree: true });
    watchPage(render);
    if (document.readyState === 'loading') document.addEventListener('readystatechange', render, { once: true });
  }

  connectedCallback() {
    addEventListener('message', this);
    this.render();
  }

  disconnectedCallback() {
    removeEventListener('message', this);
  }

  /** @param {MessageEvent} message */
  handleEvent({ source, data }) {
    // Not by its origin, which changes when a site that has moved redirects the frame.
    if (this.frame && source === this.frame.contentWindow && data?.type === 'blunderscope:height' && data.height > 0) {
      this.frame.style.height = `${Math.min(data.height, MAX_HEIGHT)}px`;
      if (data.title && data.title !== this.ownTitle) {
        this.ownTitle = String(data.title);
        this.render();
      }
    }
  }

  /** @param {string} app any address in the app's folder */
  address(app) {
    const address = new URL('./', new URL(app, location.href));
    const [, query = '', fragment = ''] = this.getAttribute('link')?.trim().match(/(\?[^#]*)(.*)/) ?? [];
    Object.assign(address, { search: query, hash: fragment });
    const code = languageOf(this);
    if (this.lang || (code && code !== 'en' && !address.searchParams.has('lang'))) address.searchParams.set('lang', code);
    for (const { name, value } of this.attributes) {
      if (!HOSTS_OWN.test(name)) address.searchParams.set(name, KEYWORDS.test(name) ? value.trim().toLowerCase() : value);
    }
    // HTML's two ways to switch an attribute on.
    if (['', 'top'].includes(address.searchParams.get('top') ?? '0')) address.searchParams.set('top', '1');
    for (const tool of ['review', 'homework']) {
      const link = this.getAttribute(tool);
      if (link === null) continue;
      address.searchParams.set('tool', tool);
      // A whole link does as well as its fragment.
      address.hash = link.slice(link.indexOf('#') + 1).trim();
    }
    address.searchParams.set('embed', '1');
    return address;
  }

  render() {
    const link = linkIn(this, 'a');
    // The parser may not have reached the link yet.
    if (!link && document.readyState === 'loading') return;
    // Speed plugins copy this script to the blog, or into its page, so its own address comes last.
    const isCopy = !ownAddress || ownAddress.startsWith(`${location.origin}/`);
    const app = link || SITE_URL || (isCopy && linkIn(document, `${TAG} a`)) || ownAddress;
    if (!app) {
      this.root.append(this.notice);
      return;
    }
    this.notice.remove();
    const address = this.address(app);
    const followsPage = !['theme', 'background'].some((name) => address.searchParams.has(name));
    const background = followsPage && backgroundOf(this);
    if (this.frame && this.shown === address.href) {
      // A colour is no secret, and a site that has moved has another origin.
      if (background) this.frame.contentWindow?.postMessage({ type: 'blunderscope:background', background }, '*');
    } else {
      [this.shown, this.ownTitle] = [address.href, ''];
      if (background) address.searchParams.set('background', background);
      // Changing an old frame's address would add to the host's history.
      const frame = document.createElement('iframe');
      Object.assign(frame, { loading: 'lazy', allow: 'clipboard-write', src: address.href });
      // The page may have changed while the frame waited to be loaded.
      frame.addEventListener('load', () => this.render());
      frame.style.height = this.frame?.style.height ?? `${FIRST_HEIGHT}px`;
      this.frame?.remove();
      this.frame = this.root.appendChild(frame);
    }
    const [, title = 'Chess calculators'] = Object.entries(TITLES).find(([tool]) => tool === address.searchParams.get('tool')) ?? [];
    this.frame.title = this.title || this.ownTitle || `${title} by Blunderscope`;
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, BlunderScope);
