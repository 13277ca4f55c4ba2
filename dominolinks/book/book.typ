// The interior. It is set twice: first the front pages alone, to measure them, and then whole.
#let (width, height, band, gutter) = ("width", "height", "band", "gutter").map(name => pt(data.area.at(name)))
#let (body, small) = (pt(data.type.body), pt(data.type.small))
#let grey = luma(80)
#let rule = line(length: 100%, stroke: 0.76pt)
#let margin = pt(data.paper.margin)
#let folio = context align(
  if not data.paperback { center } else if calc.odd(here().page()) { right } else { left },
  text(calc.max(small, 9pt), str(here().page())),
)

#set page(
  width: pt(data.paper.width),
  height: pt(data.paper.height),
  margin: (inside: pt(data.inside), outside: margin, top: margin, bottom: margin + band),
  footer-descent: band - calc.max(small, 9pt),
)
#set text(body)
#set par(leading: 0.6em, spacing: 1em)
#set heading(bookmarked: not data.paperback)
#show heading: set block(above: 0pt, below: 0pt)
#show heading.where(level: 1): set text(1.55 * body)
#show heading.where(level: 2): set text(1.1 * body)

#let to-page(number, words) = if data.paperback or data.measuring { words } else {
  link((page: number, x: 0pt, y: 0pt), words)
}
#let typed-paragraphs(all) = for words in all { par(typed(words, width)) }
#let opener(title) = block(width: width, spacing: 0pt, inset: (top: 0.25 * body, bottom: body), {
  show heading: block(typed(title, width))  // the bookmark keeps the plain title
  heading(title)
  v(0.65 * body)
  block(spacing: 0pt, rule)
})
#let running-head(words, fallback) = block(height: pt(data.area.head), spacing: 0pt, inset: (top: 0.25 * small), context {
  let head = text(small, tracking: 0.05em, upper(words))
  let outer = if not data.paperback { center } else if calc.odd(here().page()) { right } else { left }
  block(width: width, align(outer, if measure(head).width <= width { head } else { text(small, upper(fallback)) }))
})

#let title-page() = page(align(center, {
  v(1fr)
  strong(fitted(data.title, width, 0.3 * height, (40pt, 34pt, 28pt, 22pt, 18pt, 16.5pt)))
  if data.subtitle != "" { block(above: 1.6 * body, emph(fitted(data.subtitle, width, 0.1 * height, (1.5 * body, body)))) }
  v(1fr)
  let words = data.title.len() + data.subtitle.len() + data.author.len()
  if pt(data.ornament.height) < height * (if words < 150 { 0.55 } else { 0.25 }) { picture(data.ornament) }
  v(1fr)
  fitted(data.author, width, 0.08 * height, (1.4 * body, body))
  v(0.6fr)
}))

#let imprint = {
  set text(calc.max(small, 0.85 * body))
  typed-paragraphs(data.copyright)
  if data.isbn != "" { par[ISBN #typed(data.isbn.trim(regex("(?i)isbn([- ]?1[03][:\s])?:?\s*"), at: start), width)] }
  par[Every puzzle has exactly one solution, checked by exhaustive search. The code beside it is its id.]
  if data.kinds.any(kind => kind.title != "Fives") { par[Circles and Domilogue were invented on the blog _The Inner Frame_.] }
  par[Made with Domino Links from the seed #typed(data.seed, width)]
}

#let contents-line(words, number) = block(spacing: 0.9em, to-page(number, grid(
  columns: (1fr, 2.6em),
  align: (left + bottom, right + bottom),
  [#words #box(width: 1fr, text(grey, repeat(gap: 0.35em)[.]))],
  str(number),
)))

#let contents = context {
  opener("Contents")
  for chapter in query(<chapter>) { contents-line(chapter.value, chapter.location().page()) }
  v(0.6em)
  for section in data.sections {
    contents-line([#strong(typed(section.title, width - 4 * body)) #h(0.4em) #emph(section.numbers)], section.first_page)
  }
  v(0.6em)
  if data.solutions { contents-line("Solutions", data.first_key_page) }
}

#let chapter(title, words) = {
  pagebreak(weak: true)
  [#metadata(title) <chapter>]
  opener(title)
  words
}

#let how-to-solve(kind) = chapter("How to solve " + kind.title, {
  set par(justify: body < 16pt)
  set text(hyphenate: body < 16pt)
  show regex("\d\|\d"): box
  show "'": "’"
  for paragraph in kind.manual { par(paragraph) }
  let (before, after) = kind.pictures.map(picture)
  let side-by-side = kind.pictures.map(it => pt(it.width)).sum() + gutter <= width
  block(breakable: false, above: 1.6em, width: 100%, {
    heading(level: 2)[An example]
    v(0.8em)
    align(center, if side-by-side { grid(columns: (1fr, 1fr), align: center + bottom, before, after) } else { before })
  })
  enum(spacing: 0.8em, ..kind.steps)
  if not side-by-side { block(breakable: false, width: 100%, above: 1.6em, heading(level: 2)[The example, solved] + v(0.8em) + align(center, after)) }
})

#let worksheet-head() = block(width: width, spacing: 0pt, inset: (top: 0.4 * body, bottom: 1.2 * body), {
  par(strong(fitted(data.title, width, 0.1 * height, (2 * body, 1.4 * body, body))))
  for words in (data.subtitle, data.author).filter(words => words != "") { par(emph(typed(words, width))) }
  let blank(share) = box(width: share, line(length: 100%, stroke: 0.76pt))
  block(above: 1.8em)[Name #blank(3fr) #h(1em) Date #blank(1fr)]
  set text(calc.max(small, 0.9 * body))
  typed-paragraphs(data.introduction)
  for kind in data.kinds { par[*#kind.title.* #kind.summary.replace("'", "’")] }
  typed-paragraphs(data.copyright)
  par(text(small, grey)[Seed #typed(data.seed, width)])
})

#let caption(cell, room) = context {
  let solution = cell.solution_page
  let pointer = if solution != none and not data.worksheet {
    text(small, grey, to-page(solution, emph[solution on page #solution]))
  }
  let name = [#text(1.25 * body, strong(str(cell.number))) #h(0.5em) #text(calc.max(small, 0.9 * body), cell.difficulty)]
  let qr = if cell.qr == none { 0pt } else { pt(cell.qr.width) }
  let crowded = measure(name).width + measure(pointer).width + small + 4pt > room - qr
  set par(leading: 0.5 * small)
  grid(columns: (1fr, qr), inset: (top: 0.2 * body), column-gutter: if qr > 0pt { 4pt } else { 0pt }, {
    name
    if crowded { linebreak() } else { h(1fr) }
    pointer
    if cell.id != "" { linebreak() + text(small, grey, ligatures: false, cell.id.split("-").map(box).join("-")) }
  }, if cell.qr != none { picture(cell.qr) })
}

#let grid-page(sheet) = block(height: 1fr, spacing: 0pt, {
  set block(spacing: 0pt)
  for column in range(1, calc.min(sheet.columns, sheet.cells.len())) {
    let rows = calc.ceil(sheet.cells.len() / sheet.columns)
    let divider = line(angle: 90deg, length: 100% * rows / sheet.rows, stroke: 0.76pt + luma(200))
    place(dx: (width + gutter) * column / sheet.columns - gutter / 2, divider)
  }
  let row = if sheet.rows == 1 { auto } else { 1fr }
  if sheet.rows == 1 { v(1fr) }  // a single row sits a little above the middle
  grid(columns: (1fr,) * sheet.columns, rows: (row,) * sheet.rows, gutter: gutter, ..sheet.cells.map(cell => grid(
    columns: 1fr,
    rows: (pt(sheet.caption), row),
    if "caption" in cell { caption(cell.caption, (width + gutter) / sheet.columns - gutter) },
    align(center + top, picture(cell.picture)),
  )))
  if sheet.rows == 1 { v(2fr) }
})

#let key-row(row) = block(spacing: 0pt, height: pt(row.height), grid(
  columns: (1fr,) * row.columns,
  align: center,
  ..row.cells.map(cell => {
    let number = cell.puzzle_page
    let back = if not data.worksheet [#h(0.5em) #text(grey, to-page(number, emph[page #number]))]
    block(spacing: 0pt, height: 1.2 * small, text(small)[*#cell.number* #back])
    picture(cell.picture)
  }),
))

#let key-head = opener(if data.worksheet { "Answers" } else { "Solutions" })

#if not data.worksheet {
  title-page()
  page(align(bottom, imprint))
}
#set page(footer: folio)
#if not data.worksheet {
  contents
  if data.introduction != () { chapter("Introduction", typed-paragraphs(data.introduction)) }
  for kind in data.kinds { how-to-solve(kind) }
}

#if data.worksheet and data.sections.first().first_page != 1 { worksheet-head() }

#if data.measuring {
  context [#metadata((
    front_pages: here().page(),
    headings: data.sections.map(section => measure(opener(section.title)).height.pt()),
    worksheet_head: if data.worksheet { measure(worksheet-head()).height.pt() },
    key_heading: measure(key-head).height.pt(),
  )) <measured>]
} else {
  // Apart from `data`, because Typst hashes all that a function refers to, at every call.
  let body = json(bytes(sys.inputs.body))
  for (section, sheets) in data.sections.zip(body.sections) {
    for (index, sheet) in sheets.enumerate() {
      if section.first_page + index > 1 { pagebreak() }
      if section.first_page + index == 1 { worksheet-head() }
      if index == 0 { opener(section.title) } else { running-head(section.title, section.kind) }
      grid-page(sheet)
    }
  }
  for (index, rows) in body.keys.enumerate() {
    pagebreak()
    if index == 0 { key-head } else { running-head(if data.worksheet { "Answers" } else { "Solutions" }, "") }
    for row in rows { key-row(row) }
  }
  for sheet in body.spare {
    pagebreak()
    running-head("Spare boards", "")
    grid-page(sheet)
  }
  if data.paperback { page(footer: none)[] }
}
