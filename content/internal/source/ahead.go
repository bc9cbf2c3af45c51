package source

import (
	"iter"
	"runtime"
)

// reading is a list of files that several goroutines read between them.
type reading struct {
	*Reader
	names   []string
	unread  chan int
	results []chan result
}

type result struct {
	file  *File
	fault *Fault
}

// All yields each file, once and in order. Parsing is most of a load's work, so
// the other cores start on it at once, and the caller's joins in while it has to wait.
func (r *Reader) All(names []string) iter.Seq2[*File, *Fault] {
	return (&reading{Reader: r, names: names, unread: make(chan int, len(names))}).start()
}

func (r *reading) start() iter.Seq2[*File, *Fault] {
	for i := range r.names {
		r.results = append(r.results, make(chan result, 1))
		r.unread <- i
	}
	close(r.unread)
	for range min(runtime.GOMAXPROCS(0), len(r.names)) - 1 {
		go func() {
			for i := range r.unread {
				r.take(i)
			}
		}()
	}
	return r.inOrder
}

func (r *reading) take(i int) {
	file, fault := r.Read(r.names[i])
	r.results[i] <- result{file, fault}
	runtime.Gosched() // every core is busy, and a screen may be waiting for one
}

func (r *reading) inOrder(yield func(*File, *Fault) bool) {
	for _, next := range r.results {
		for len(next) == 0 {
			i, ok := <-r.unread
			if !ok {
				break
			}
			r.take(i)
		}
		if got := <-next; !yield(got.file, got.fault) {
			return
		}
	}
}
