#!/bin/sh
# Installs the system packages behind the needs named, where they are missing:
#   system_packages.sh venv postgres pgbouncer nginx pango fonts tesseract playwright chromium
# Where it cannot install, it prints the one command to run and exits with 3.
set -eu
PYTHON=${PYTHON:-python3}

on_path() { command -v "$1" >/dev/null 2>&1; }

is_debian() { grep -qsx "ID=debian" /etc/os-release; }

any_exists() {
    for path in "$@"; do [ -e "$path" ] && return 0; done
    return 1
}

has_library() {
    any_exists /usr/lib/*/"lib$1".so.* /usr/lib*/"lib$1".so.* /opt/homebrew/lib/"lib$1".dylib /usr/local/lib/"lib$1".dylib
}

has() {
    case $1 in
    venv) "$PYTHON" -c 'import ensurepip' 2>/dev/null ;;
    postgres)
        [ -n "${CITEBOX_DATABASE_URL:-}" ] || on_path initdb || any_exists /usr/lib/postgresql/*/bin/initdb \
            /opt/homebrew/opt/postgresql*/bin/initdb /usr/local/opt/postgresql*/bin/initdb ;;
    pgbouncer) on_path pgbouncer || [ -x /usr/sbin/pgbouncer ] ;;
    nginx) on_path nginx || [ -x /usr/sbin/nginx ] ;;
    pango) has_library pangoft2-1.0 && has_library harfbuzz-subset ;;
    fonts)
        [ "$(uname)" = Darwin ] || {
            any_exists /usr/share/fonts/*/dejavu* /usr/share/fonts/dejavu* &&
                any_exists /usr/share/fonts/*/liberation* /usr/share/fonts/liberation*
        } ;;
    tesseract) tesseract --list-langs 2>/dev/null | grep -qx spa ;;
    playwright) [ "$(uname)" = Darwin ] || has_library atomic ;; # for the Node.js in its wheel
    chromium)
        on_path chromium-headless-shell || { ! is_debian && { on_path chromium || on_path google-chrome; }; } ||
            any_exists "$HOME"/.cache/ms-playwright/chromium* "$HOME"/Library/Caches/ms-playwright/chromium* ;;
    esac
}

debian_packages() {
    case $1 in
    venv) "$PYTHON" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])' ;;
    postgres) echo postgresql ;;
    pgbouncer) echo pgbouncer ;;
    nginx) echo nginx ;;
    pango) echo libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 ;;
    fonts) echo fonts-dejavu-core fonts-liberation ;;
    tesseract) echo tesseract-ocr tesseract-ocr-eng tesseract-ocr-spa ;;
    playwright) echo libatomic1 ;;
    chromium) echo chromium-headless-shell ;;
    esac
}

homebrew_packages() {
    case $1 in
    venv) echo python ;;
    postgres) echo postgresql@17 ;;
    pgbouncer) echo pgbouncer ;;
    nginx) echo nginx ;;
    pango) echo pango ;;
    tesseract) echo tesseract tesseract-lang ;;
    esac
}

give_up() {
    printf '\n%s\n\n    %s\n\n' "$1" "$2" >&2
    exit 3
}

if [ "$1" = venv ] && ! "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    give_up "citebox needs Python 3.11 or newer. Install one, and name it:" "make demo PYTHON=python3.12"
fi

missing='' packages='' browser=''
for need in "$@"; do
    has "$need" && continue
    missing="$missing $need"
    # Ubuntu's Chromium is a snap and Homebrew's is unsigned, so there the tests use Playwright's own build.
    if [ "$need" = chromium ] && ! is_debian; then
        browser=".venv/bin/playwright install --with-deps chromium"
    elif on_path apt-get; then
        packages="$packages $(debian_packages "$need")"
    else
        packages="$packages $(homebrew_packages "$need")"
    fi
done
[ -n "$missing" ] || exit 0
advice="Missing:$missing. Run this, then run make again:"

if ! on_path apt-get; then
    [ "$(uname)" = Darwin ] || give_up "Install these with your system's package manager:" "${missing# }"
    command=${packages:+brew install$packages}
    give_up "$advice" "$command${command:+${browser:+ && }}$browser"
fi

command=${packages:+sudo apt-get update && sudo apt-get install -y$packages}
command="$command${command:+${browser:+ && }}$browser"
echo "Installing what is missing:$missing"
sudo=''
if [ "$(id -u)" != 0 ]; then
    sudo=sudo
    on_path sudo && { sudo -n true 2>/dev/null || { [ -t 0 ] && sudo -v; }; } || give_up "$advice" "$command"
fi
if [ -n "$packages" ]; then
    $sudo apt-get update -qq || echo "Some package lists could not be updated; trying with those at hand." >&2
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 $packages >/dev/null || give_up "$advice" "$command"
    # Debian starts a new nginx on port 80, open to the network. The tests run one of their own.
    case "$missing " in *" nginx "*) $sudo systemctl disable --now nginx >/dev/null 2>&1 || true ;; esac
fi
[ -z "$browser" ] || $browser || give_up "$advice" "$browser"
