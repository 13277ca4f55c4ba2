// What the interior and the cover share. All text arrives as JSON strings, so none of it is ever read as markup.
#let data = json(bytes(sys.inputs.data))
#let pt(length) = length * 1pt
#let picture(it) = {
  let (first, ..over) = it.layers.map(svg => image(bytes(svg), format: "svg", width: pt(it.width)))
  block(spacing: 0pt, first + over.map(layer => place(top + left, layer)).join())
}

#set document(date: none, title: data.title, author: if data.author == "" { () } else { data.author })
#set text(font: "Libertinus Serif", hyphenate: false, overhang: false)

// A user's text in a column of that width. A word too long for a line may break anywhere, so that it stays whole.
#let typed(words, width) = context {
  set text(hyphenate: false, ligatures: false)
  for (index, word) in words.split(" ").enumerate() {
    if index > 0 { " " }
    if measure(word).width > width { word.clusters().map(box).join() } else { word }
  }
}

// The largest of these sizes at which the text, in that width, is no higher than that.
#let fitted(words, width, height, sizes) = context {
  let whole(size) = words.split(" ").all(word => measure(text(size, word)).width <= width)
  let fits(size) = whole(size) and measure(text(size, typed(words, width)), width: width).height <= height
  let size = sizes.find(fits)
  text(if size == none { sizes.last() } else { size }, typed(words, width))
}
