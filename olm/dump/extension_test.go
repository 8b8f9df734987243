package dump_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm/dump"
)

func TestADamagedExtensionIsRefusedByItsField(t *testing.T) {
	const extension = "{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: certs}, spec: {source: {catalog: {version: '1.2'}}}}"
	_, _, err := dump.Read([]string{dump.Stdin}, strings.NewReader(extension))
	require.NoError(t, err)
	_, _, err = dump.Read([]string{dump.Stdin}, strings.NewReader(strings.ReplaceAll(extension, "'", "")))
	require.ErrorContains(t, err, "ClusterExtension certs: spec.source.catalog.version has the wrong type")
}
