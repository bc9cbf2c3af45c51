package saves

import (
	"fmt"
	"math"
)

// Room returns an error unless the quota leaves room for so many more bytes.
func (s *Store) Room(bytes int64) error {
	if s.Quota == 0 {
		return nil
	}
	for _, dir := range []string{".", historyDir, recordingsDir} {
		entries, err := s.list(dir)
		if err != nil {
			return err
		}
		for _, e := range entries {
			bytes += e.Size
		}
	}
	if bytes > s.Quota {
		return fmt.Errorf("your saves have reached their limit of %d KiB: delete a slot to make room", s.Quota>>10)
	}
	return nil
}

// keptPages is how many pages fit a quarter of the quota. Without one, all are kept.
func (g Ghosts) keptPages() int {
	const pageBytes = 64 << 10
	if g.store.Quota == 0 {
		return math.MaxInt
	}
	return int(max(g.store.Quota/4/pageBytes, 1))
}
