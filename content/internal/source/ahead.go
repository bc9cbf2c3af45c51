package source

import (
	"iter"
	"runtime"
)

// All yields each file, once and in order. Parsing is most of a load's work, so
// the other cores start on it at once, and the caller's joins in while it has to wait.
func (r *Reader) All(names []string) iter.Seq2[*File, *Fault] {
	type result struct {
		file  *File
		fault *Fault
	}
	unread, results := make(chan int, len(names)), make([]chan result, len(names))
	for i := range names {
		results[i] = make(chan result, 1)
		unread <- i
	}
	close(unread)
	readOne := func() bool {
		i, ok := <-unread
		if ok {
			file, fault := r.Read(names[i])
			results[i] <- result{file, fault}
			runtime.Gosched() // every core is busy, and a screen may be waiting for one
		}
		return ok
	}
	for range min(runtime.GOMAXPROCS(0), len(names)) - 1 {
		go func() {
			for more := true; more; {
				more = readOne()
			}
		}()
	}
	return func(yield func(*File, *Fault) bool) {
		for _, next := range results {
			for more := true; more && len(next) == 0; {
				more = readOne()
			}
			if got := <-next; !yield(got.file, got.fault) {
				return
			}
		}
	}
}
