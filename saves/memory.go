package saves

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
)

// Memory is a folder that lasts as long as the process. Its zero value is empty.
type Memory struct {
	mu    sync.Mutex
	files map[string][]byte
	locks sync.Map
}

// Path implements [Files].
func (m *Memory) Path(name string) string { return name }

// Open implements [Files].
func (m *Memory) Open(name string) (file io.ReadCloser, err error) {
	err = m.with(name, func(data []byte) error {
		file = io.NopCloser(bytes.NewReader(data))
		return nil
	})
	return file, err
}

// List implements [Files].
func (m *Memory) List(dir string) ([]Entry, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var entries []Entry
	for _, name := range slices.Sorted(maps.Keys(m.files)) {
		if path.Dir(name) == dir {
			entries = append(entries, Entry{Name: path.Base(name), Size: int64(len(m.files[name]))})
		}
	}
	return entries, nil
}

// Write implements [Files].
func (m *Memory) Write(name string, data []byte) error {
	return m.put(name, func([]byte) []byte { return bytes.Clone(data) })
}

// Append implements [Files].
func (m *Memory) Append(name string, data []byte) error {
	return m.put(name, func(old []byte) []byte { return append(old, data...) })
}

func (m *Memory) put(name string, change func(old []byte) []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = change(m.files[name])
	return nil
}

// Sync implements [Files].
func (m *Memory) Sync(string) error { return nil }

// Link implements [Files].
func (m *Memory) Link(from, to string) error {
	return m.with(from, func(data []byte) error {
		if _, taken := m.files[to]; taken {
			return &fs.PathError{Op: "link", Path: to, Err: fs.ErrExist}
		}
		m.files[to] = data
		return nil
	})
}

// Rename implements [Files].
func (m *Memory) Rename(from, to string) error {
	return m.with(from, func(data []byte) error {
		delete(m.files, from)
		m.files[to] = data
		return nil
	})
}

// Remove implements [Files].
func (m *Memory) Remove(name string) error {
	return m.with(name, func([]byte) error {
		delete(m.files, name)
		return nil
	})
}

// Lock implements [Files].
func (m *Memory) Lock(name string) (io.Closer, error) {
	if _, taken := m.locks.LoadOrStore(name, true); taken {
		return nil, ErrLocked
	}
	return closer(func() error {
		m.locks.Delete(name)
		return nil
	}), nil
}

func (m *Memory) with(name string, use func(data []byte) error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[name]
	if !ok {
		return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return use(data)
}
