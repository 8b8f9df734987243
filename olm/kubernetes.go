package olm

import "fmt"

// Kubernetes returns the version that a minor version of OpenShift has, or nothing for the zero Minor.
func (m Minor) Kubernetes() string {
	// Since 4.3, each has had the next Kubernetes. 5.0 is the same as 4.23.
	offsets := map[uint64]uint64{4: 13, 5: 36}
	if offsets[m.Major] == 0 {
		return ""
	}
	// Its patch is not known, and is taken to be high enough.
	return fmt.Sprintf("v1.%d.99", m.Minor+offsets[m.Major])
}
