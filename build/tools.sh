# shellcheck shell=bash
# Finds or installs what ./dev needs. Sourced from the project's root; runs on macOS's bash 3.2 too.

readonly TOOLS=$PWD/.tools
readonly RUST_VERSION=1.96.0 TRUNK_VERSION=0.21.14 BINARYEN_VERSION=121 WASM_SPLIT_VERSION=0.2.4
export PATH=$TOOLS/bin:$TOOLS/env/bin:$PWD/node_modules/.bin:$PATH

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
    echo "dev: $*" >&2
    exit 1
}

conda_install() {
    local verb=create
    [ ! -d "$TOOLS/env/conda-meta" ] || verb=install
    echo "dev: installing $*" >&2
    micromamba $verb --yes --quiet --prefix "$TOOLS/env" --override-channels -c conda-forge "$@"
    hash -r
}

can_use_apt() { has apt-get && { [ "$(id -u)" -eq 0 ] || has sudo; }; }

apt_install() {
    local sudo=sudo
    [ "$(id -u)" -ne 0 ] || sudo=
    echo "dev: installing $*" >&2
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

rust_is_recent() { has rustc && [ "$(rustc --version | cut -d. -f2)" -ge 95 ]; }

need_rust() {
    local target=wasm32-unknown-unknown
    if rust_is_recent && [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
        return
    elif has micromamba; then
        conda_install rust=$RUST_VERSION rust-std-$target=$RUST_VERSION
    elif has rustup && rust_is_recent; then
        rustup target add $target
    else
        fail "install Rust 1.95 or later with the $target target (rustup.rs), or micromamba"
    fi
}

need_node() {
    if has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; then
        return
    fi
    has micromamba || fail "install Node.js 20 or later (nodejs.org), or micromamba"
    conda_install nodejs=22
}

need_node_modules() {
    local stamp=node_modules/.installed-from wanted
    wanted=$(cksum <package-lock.json)
    [ "$(cat $stamp 2>/dev/null)" != "$wanted" ] || return 0
    # The engine package's install script is not needed, and no other package has a useful one.
    npm ci --ignore-scripts --no-audit --no-fund
    echo "$wanted" >$stamp
}

need_trunk() {
    if has trunk; then
        return
    elif has micromamba; then
        conda_install trunk=$TRUNK_VERSION
    else
        cargo install trunk --version $TRUNK_VERSION --locked --root "$TOOLS"
    fi
}

need_wasm_opt() {
    if has wasm-opt && [ "$(wasm-opt --version | cut -d' ' -f3)" -ge $BINARYEN_VERSION ]; then
        return
    elif has micromamba; then
        conda_install binaryen=$BINARYEN_VERSION
    else
        npm install --global --prefix "$TOOLS" --no-audit --no-fund binaryen@$BINARYEN_VERSION
        hash -r
    fi
}

# The program must have exactly the version of the crate.
need_wasm_bindgen() {
    local version
    version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
    [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ] || return 0
    echo "dev: building wasm-bindgen $version, which takes a few minutes once" >&2
    # Most of its libraries serve its test runner. Only those that read and write WebAssembly are optimised.
    nice cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$TOOLS" \
        --quiet --debug --no-default-features \
        --config profile.dev.debug=false \
        --config profile.dev.debug-assertions=false \
        --config profile.dev.incremental=false \
        --config profile.dev.package.walrus.opt-level=1
}

# It reads what the crate wasm_split_helpers leaves in the heavy binary.
need_wasm_split() {
    ! grep -qs "^\"wasm_split_cli_support $WASM_SPLIT_VERSION " "$TOOLS/.crates.toml" || return 0
    echo "dev: building wasm-split-cli, which takes a few minutes once" >&2
    nice cargo install wasm_split_cli_support --version $WASM_SPLIT_VERSION --features build-binary --root "$TOOLS" \
        --quiet --debug --config profile.dev.debug=false --config profile.dev.debug-assertions=false
}

need_build_tools() {
    need_rust
    need_node
    need_trunk
    need_wasm_opt
    need_node_modules
    cargo fetch --locked --quiet
}

# Exports the variable $1 as the path of the first of the other arguments that is a program.
find_program() {
    local variable=$1 candidate
    shift
    for candidate in "${!variable:-}" "$@"; do
        if has "$candidate"; then
            export "$variable=$(command -v "$candidate")"
            return
        fi
    done
    return 1
}

# Finds the browser for the variable $1 among the other arguments, or installs the Debian package $2.
need_browser() {
    if ! find_program "$@" && can_use_apt; then
        apt_install "$2" || true
    fi
    find_program "$@" || fail "install $2, or set $1 to the path of the program"
}

# The browser tests check exported PGN with it.
need_python_chess() {
    [ ! -d "$TOOLS/python/chess" ] || return 0
    if ! python3 -m pip --version >/dev/null 2>&1; then
        has micromamba || fail "install Python 3 with pip (python.org), or micromamba"
        conda_install python pip
    fi
    echo "dev: installing python-chess" >&2
    python3 -m pip install --quiet --disable-pip-version-check --target "$TOOLS/python" chess==1.11.2
}

need_chromium() {
    need_browser CHROMIUM chromium google-chrome chromium-browser \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
        "/Applications/Chromium.app/Contents/MacOS/Chromium"
}

# Installs the Debian packages after the program $1 if that is missing, where it can. The tests do without.
want_program() {
    local program=$1
    shift
    has "$program" || ! can_use_apt || apt_install "$@" || true
}

need_test_programs() {
    need_browser FIREFOX firefox-esr firefox "/Applications/Firefox.app/Contents/MacOS/firefox"
    need_python_chess
    want_program chromium-headless-shell chromium-headless-shell
    want_program WebKitWebDriver webkit2gtk-driver
    want_program xvfb-run xvfb xauth
}

need_wordpress() {
    export PATH=$PATH:/usr/sbin
    if ! { [ -d /usr/share/wordpress ] && has php && has mariadbd; }; then
        can_use_apt || fail "this needs Debian's wordpress, php-cli and mariadb-server"
        apt_install --no-install-recommends wordpress php-cli php-mysql php-xml mariadb-server
    fi
}
