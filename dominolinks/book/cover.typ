// The cover of a paperback: back, spine and front on one page, with bleed all round.
#let (width, height, bleed) = ("width", "height", "bleed").map(name => pt(data.paper.at(name)))
#let spine = pt(data.spine)
#let (night, gold) = (rgb("#16324f"), rgb("#f2c14e"))
#let safe = 0.5in
#let column = width - 2 * safe

#set page(width: 2 * (bleed + width) + spine, height: height + 2 * bleed, margin: 0pt, fill: night)
#set text(11pt, white)

#let panel(left, words) = place(dx: left + safe, dy: bleed + safe, block(width: column, height: height - 2 * safe, words))

#panel(bleed, {
  v(0.2in)
  par(text(if width > 6.5in { 24pt } else { 17pt }, gold, strong(data.blurb)))
  set text(if width > 6.5in { 14pt } else if width > 5.6in { 12pt } else { 10.5pt })
  for kind in data.kinds { par[#text(gold, strong(kind.title + ".")) #kind.summary.replace("'", "’")] }
})
// Kept clear for the barcode.
#place(dx: bleed + width - 2.25in, dy: bleed + height - 1.45in, rect(width: 2in, height: 1.2in, fill: white))

#if data.spine_text {
  context {
    let size = calc.min(14pt, spine - 0.125in)
    let names = (strong(data.title) + h(2em) + data.author, strong(data.title))
    let shown = names.map(name => text(size, name)).find(name => measure(name).width <= height - 2 * safe)
    place(dx: bleed + width, block(width: spine, height: 100%, align(center + horizon, {
      rotate(90deg, reflow: true, box(width: height, align(center, shown)))
    })))
  }
}

#panel(bleed + width + spine, align(center, {
  set par(leading: 0.4em)
  v(0.6fr)
  strong(fitted(data.title, column, 0.22 * height, (52pt, 44pt, 36pt, 30pt, 24pt, 18pt, 13pt, 10pt)))
  if data.subtitle != "" { block(above: 20pt, text(gold, emph(fitted(data.subtitle, column, 0.07 * height, (20pt, 15pt, 11pt, 8pt))))) }
  v(1fr)
  block(fill: white, inset: 12pt, radius: 12pt, picture(data.picture))
  v(1fr)
  fitted(data.author, column, 0.05 * height, (18pt, 14pt, 11pt, 8pt))
  v(0.2fr)
}))
