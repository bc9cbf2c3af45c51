//go:build !linux

package postgrestest

import "syscall"

func attributes() *syscall.SysProcAttr { return nil }

func handOver(...string) error { return nil }
