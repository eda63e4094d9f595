const WORDS =
  `acorn amber anchor aspen badger basil beacon birch bramble breeze cedar cinder clover comet copper
  coral dune ember falcon fern fjord garnet glade harbor hazel heron ivy jasper juniper kestrel lagoon lantern
  lichen maple meadow minnow nettle onyx orchid otter pebble pine plume quartz raven reed river saffron sparrow
  spruce thistle thread tide topaz umber velvet walnut willow wren zephyr`.split(/\s+/);

/** Makes a random seed, such as `otter-4821`, that is easy to read out to a class. */
export function freshSeed(): string {
  return `${WORDS[Math.floor(Math.random() * WORDS.length)]}-${Math.floor(1000 + Math.random() * 9000)}`;
}
