package format

// The limits on what is decoded. Package source has those on files.
const (
	MaxEntries  = 10000 // entries that one mod adds
	MaxItems    = 2000  // items in a list whose field sets no bounds
	MaxNumber   = 99999 // a number whose field sets no bounds, on either side of zero
	MaxStat     = 9999  // a stat, on either side of zero
	MaxID       = 40    // characters in an id
	MaxText     = 2000  // bytes in a text
	MaxFailures = 200   // mistakes that are told, as each costs a search for the nearest name
)
