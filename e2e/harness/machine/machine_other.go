//go:build !linux

package machine

import (
	"context"
	"fmt"

	"github.com/olmwave/olmwave/e2e/harness/process"
)

// Machine exists only on Linux.
type Machine struct{ Cgroup string }

// Check says why this host can run no machine.
func Check() error { return fmt.Errorf("%w: it needs Linux", ErrUnsupported) }

// New fails.
func New(context.Context, *process.Group, Spec) (*Machine, error) { return nil, Check() }

// Boot fails.
func (*Machine) Boot() (*process.Process, error) { return nil, Check() }

// Processes fails.
func (*Machine) Processes() ([]int, error) { return nil, Check() }

// Close has nothing to do.
func (*Machine) Close() error { return nil }
