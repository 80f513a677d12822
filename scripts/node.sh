# shellcheck shell=sh
# Sourced by the scripts that need Node.js 20.19 or later, at the top of the checkout.

# Makes node_modules hold what package-lock.json pins. Quick, and offline, once it does.
install_node_modules() {
  installed="node_modules/.installed-$(cksum <package-lock.json | tr ' ' -)"
  if [ ! -e "$installed" ]; then
    npm ci --no-audit --no-fund
    touch "$installed"
  fi
}
