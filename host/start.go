package host

import (
	"fmt"
	"os"
)

// Start is [New] with a library of the mods in these folders. It fails at once
// if they have a mistake, or if the data folder is a file.
func Start(opts Options, modDirs ...string) (*Host, error) {
	if info, err := os.Stat(opts.Dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("saves need a folder, and %s is a file", opts.Dir)
	}
	opts.Library = NewLibrary(modDirs...)
	if len(modDirs) > 0 {
		if _, err := opts.Library.Content(); err != nil {
			return nil, err
		}
	}
	return New(opts), nil
}
