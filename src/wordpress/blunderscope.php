<?php
/**
 * Plugin Name: Blunderscope
 * Description: Embeds a chess review, puzzle, set of exercises or calculator from its Blunderscope link, with a block or [blunderscope url="…"].
 * Version: 1.0.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: GPL-3.0-or-later
 * Text Domain: blunderscope
 */

namespace Blunderscope;

defined('ABSPATH') || exit;

const OPTION = 'blunderscope_address';
/** Filled in by the build, where it knows. */
const BUILT_FOR = '%SITE_URL%';
const CALCULATORS = ['impact', 'accuracy', 'classify'];
/** Their content is in the link's fragment. */
const SHARED = ['review', 'homework'];
/** What a shortcode may say beside its link. */
const LOOK = ['theme', 'lang', 'accent', 'background', 'board', 'pieces', 'notation'];

/** The one site that is ever framed. An author's link only says what it shows. */
function address(): string
{
    return folder_of((string) (get_option(OPTION) ?: BUILT_FOR));
}

function folder_of(string $url): string
{
    $bare = preg_replace('~(/[^/.]*\.html)?([?#].*)?$~s', '', trim($url), 1);
    return preg_match('~^https?://[^/]~i', $bare) ? trailingslashit(esc_url_raw($bare)) : '';
}

/** The link's page on our own site, or null where it has nothing to embed. */
function own_link(string $url, array $look): ?string
{
    // For most authors, WordPress saves each ampersand as an entity.
    $parts = wp_parse_url(wp_specialchars_decode(trim($url))) ?: [];
    wp_parse_str($parts['query'] ?? '', $query);
    $query = array_filter(array_merge($query, $look), 'is_string');
    $tool = $query['tool'] ?? '';
    $fragment = $parts['fragment'] ?? '';
    $is_shared = in_array($tool, SHARED, true) && preg_match('~^[\w.-]+$~D', $fragment);
    if (!$is_shared && !in_array($tool, CALCULATORS, true)) {
        return null;
    }
    unset($query['embed']);
    // The full review would give a puzzle's answer away.
    $query = ['tool' => $tool] + $query + (isset($query['puzzle']) ? ['embed' => '1'] : []);
    return address() . '?' . http_build_query($query, '', '&', PHP_QUERY_RFC3986) . ($is_shared ? "#$fragment" : '');
}

/** Readers cannot mend it, so only those who can are told. */
function problem(string $message): string
{
    return current_user_can('edit_posts') ? '<p class="blunderscope-problem"><strong>' . esc_html($message) . '</strong></p>' : '';
}

function embed(string $url, array $look): string
{
    if (address() === '') {
        return problem(__('Blunderscope: an administrator must first give its address under Settings, Writing.', 'blunderscope'));
    }
    $link = own_link($url, $look);
    if ($link === null) {
        return problem(__('Blunderscope: this is not the link of a review, a puzzle, homework or a calculator. Use “Copy link” there.', 'blunderscope'));
    }
    wp_enqueue_script('blunderscope-embed');
    return sprintf('<blunder-scope link="%1$s"><a href="%1$s">Blunderscope</a></blunder-scope>', esc_url($link));
}

function shortcode($attributes): string
{
    $attributes = (array) $attributes;
    return embed($attributes['url'] ?? '', array_intersect_key($attributes, array_flip(LOOK)));
}

function block(array $attributes): string
{
    return sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), embed($attributes['url'], []));
}

function register_script(string $name, array $needs): void
{
    wp_register_script("blunderscope-$name", plugins_url("$name.js", __FILE__), $needs, (string) filemtime(__DIR__ . "/$name.js"), true);
}

function address_field(): void
{
    printf(
        '<input type="url" class="regular-text code" id="%1$s" name="%1$s" value="%2$s"><p class="description">%3$s</p>',
        OPTION,
        esc_attr(address()),
        esc_html__('The site that your authors’ embeds are loaded from. Any of its links will do.', 'blunderscope')
    );
}

add_action('init', function (): void {
    register_script('embed', []);
    register_script('block', ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-i18n']);
    wp_add_inline_script('blunderscope-block', 'var blunderscopeAddress = ' . wp_json_encode(address()), 'before');
    add_shortcode('blunderscope', __NAMESPACE__ . '\shortcode');
    register_block_type('blunderscope/embed', [
        'api_version' => 3,
        'attributes' => ['url' => ['type' => 'string', 'default' => '']],
        'supports' => ['align' => ['wide', 'full'], 'html' => false],
        'editor_script' => 'blunderscope-block',
        'render_callback' => __NAMESPACE__ . '\block',
    ]);
});

add_action('admin_init', function (): void {
    register_setting('writing', OPTION, ['sanitize_callback' => fn ($url) => folder_of(is_string($url) ? $url : '')]);
    $title = __('Blunderscope’s address', 'blunderscope');
    add_settings_field(OPTION, $title, __NAMESPACE__ . '\address_field', 'writing', 'default', ['label_for' => OPTION]);
});
