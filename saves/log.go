package saves

import (
	"fmt"
	"slices"
	"time"
)

const (
	logFile = "errors.log"
	// maxLog is the size at which the log becomes its own previous copy.
	maxLog = 256 << 10
)

// LogPath returns where internal errors are written down.
func (s *Store) LogPath() string { return s.Files.Path(logFile) }

// Log writes down an internal error.
func (s *Store) Log(what, stack string) error {
	entries, err := s.list(".")
	if slices.ContainsFunc(entries, func(e Entry) bool { return e.Name == logFile && e.Size > maxLog }) {
		err = s.Files.Rename(logFile, logFile+previousSuffix)
	}
	if err == nil {
		err = s.Files.Append(logFile, fmt.Appendf(nil, "%s %s\n%s\n", s.now().UTC().Format(time.RFC3339), what, stack))
	}
	if err != nil {
		return s.fault(Unwritable, logFile, err)
	}
	return nil
}
