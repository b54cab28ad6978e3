// The colours and small shapes that the report's parts share.

#let style = json(bytes(sys.inputs.style))
#let report = json(bytes(sys.inputs.document))
#let words = report.words
#let colour = style.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()

#let tint(base, strength: 10%) = color.mix((base, strength), (white, 100% - strength), space: rgb)
#let shade(base) = color.mix((base, 70%), (black, 30%), space: rgb)
#let small(body, size: 8pt) = text(size: size, fill: colour.muted, body)

#let pill(word, base) = box(
  fill: tint(base, strength: 16%),
  radius: 2pt,
  inset: (x: 4pt),
  outset: (y: 2.5pt),
  text(size: 7.5pt, weight: "bold", fill: shade(base), word),
)
