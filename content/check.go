package content

import (
	"io/fs"

	"lodefall/game/def"
)

// Report is what [Check] found.
type Report struct {
	// Content is as much as could be read. With errors it is fit to count and describe, not to play.
	Content  *def.Content
	Problems Problems
}

// Check loads base and the mods in these folders.
func Check(base fs.FS, modDirs ...string) Report {
	mods, problems := openMods(modDirs)
	l := load(base, mods)
	return Report{Content: l.content, Problems: append(problems, l.problems...).tidy()}
}
