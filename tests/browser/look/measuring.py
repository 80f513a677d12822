"""What is wrong with a screen as it is laid out, in words."""

LEAST_TEXT = 11
LEAST_KEY = 40
_FAULTS = """({ leastText, leastKey, mustFit, inSight }) => {
  const faults = [];
  const sheet = document.querySelector("dialog[open]");
  const isShown = (part) => part.checkVisibility({ visibilityProperty: true })
    && !part.closest(".unseen") && part.getBoundingClientRect().width > 1;
  const shown = (css) => [...(sheet ?? document).querySelectorAll(css)].filter(isShown);
  const box = (part) => part.getBoundingClientRect();
  const words = (part) => part.innerText?.trim().replace(/\\s+/g, " ") || part.classList.value;
  const blame = (part, fault) => faults.push(`${words(part)}: ${fault}`);
  const overlap = (one, other) => {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return across > 1 && down > 1;
  };
  // The widest that it can be, whatever the luck of the draw.
  for (const code of shown(".code bdi")) code.textContent = "WMW MWM";

  const root = sheet ?? document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("scrolls sideways");
  if (mustFit && root.scrollHeight > root.clientHeight) faults.push("scrolls");

  for (const part of shown("body *")) {
    const hasText = [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const size = parseFloat(getComputedStyle(part).fontSize);
    if (hasText && size < leastText) blame(part, `${size} px text`);
  }

  const keys = shown("button, a.button");
  const labels = keys.map((key) => key.ariaLabel ?? words(key));
  keys.forEach((key, place) => {
    const { width, height } = box(key);
    if (Math.min(width, height) < leastKey - 0.1) blame(key, `a ${width | 0}×${height | 0} key`);
    if (key.scrollWidth > key.clientWidth + 1) blame(key, "spills sideways");
    if (labels.indexOf(labels[place]) < place) blame(key, "shares its label");
  });

  // A question lies over the rest on purpose.
  const parts = shown(
    "button, a.button, input, .call, .won, #said, #note, .status > *, .own-state > *, .join > *"
  ).filter((part) => !part.closest("#prompt, #counting, #roll, #recap"));
  parts.forEach((one, place) => parts.slice(place + 1).forEach((other) => {
    if (overlap(one, other)) blame(one, `overlaps ${words(other)}`);
  }));

  for (const part of inSight ? shown(inSight) : []) {
    if (shown("#counting").some((question) => overlap(part, question))) blame(part, "is hidden");
  }

  for (const part of shown(".face > *, .call > *, .won > *, .key > *, .own-state > *")) {
    const [inner, outer] = [box(part), box(part.parentElement)];
    if (inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2) blame(part, "is cut");
  }
  for (const part of shown(
    ".offer, #said, #note, .key > *, .tag, .count, .take b, .siku-keys > *"
  )) {
    const isCut = part.matches(".offer, p, .siku-keys > *")
      ? part.scrollHeight > part.clientHeight + 2 : part.scrollWidth > part.clientWidth + 1;
    if (isCut) blame(part, "loses its words");
  }
  return faults;
}"""

# A count swells for a moment when it changes, and it is the screen at rest that must fit.
_COME_TO_REST = """() => document.getAnimations()
  .filter((motion) => motion.effect.getComputedTiming().endTime < Infinity)
  .forEach((motion) => motion.finish())"""


class Inspection:
    """Gathers the faults of several screens, so that a test that ends with `finish` names all."""

    def __init__(self):
        self.faults = []

    def __call__(self, name, at, *screens, must_fit=True, in_sight=""):
        """Look at a held phone in each size. Below 360×640, keys may be as small as WCAG allows.

        `in_sight` finds what a question must not lie over.
        """
        for width, height in screens:
            at.page.set_viewport_size({"width": width, "height": height})
            # How many offers fit is worked out at the page's next tick.
            at.page.clock.fast_forward(250)
            at.page.evaluate(_COME_TO_REST)
            least_key = LEAST_KEY if width >= 360 and height >= 640 else 24
            limits = {"leastText": LEAST_TEXT, "leastKey": least_key, "mustFit": must_fit}
            if faults := at.page.evaluate(_FAULTS, limits | {"inSight": in_sight}):
                self.faults.append(f"{name} at {width}×{height}: {'; '.join(faults)}")
        return at

    def finish(self):
        assert not self.faults, "\n".join(self.faults)
