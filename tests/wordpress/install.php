<?php
// Installs WordPress with an administrator and an author. Run it in the site's folder.

define('WP_INSTALLING', true);
require 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
add_filter('pre_wp_mail', '__return_true');

wp_install('Blog', 'admin', 'admin@example.test', false, '', 'password', 'en_US');
wp_insert_user(['user_login' => 'author', 'user_pass' => 'password', 'role' => 'author']);
update_option('permalink_structure', '');
switch_theme('cream');
