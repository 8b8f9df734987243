package packaging

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
)

// Archives writes an archive of the CLI for each platform and then their checksums, and returns the paths.
func (b Builder) Archives(ctx context.Context, platforms ...Platform) (paths []string, err error) {
	var sums []byte
	for _, platform := range platforms {
		name, content, err := b.archive(ctx, platform)
		if err != nil {
			return nil, err
		}
		path, err := b.save(name, content)
		if err != nil {
			return nil, err
		}
		paths, sums = append(paths, path), fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), name)
	}
	path, err := b.save("SHA256SUMS", sums)
	return append(paths, path), err
}

func (b Builder) archive(ctx context.Context, platform Platform) (name string, content []byte, err error) {
	binary, compileErr := b.compile(ctx, platform)
	terms, licenseErr := b.license()
	if err := errors.Join(compileErr, licenseErr); err != nil {
		return "", nil, err
	}
	goos, goarch := platform.split()
	name = fmt.Sprintf("olmwave_%s_%s_%s", b.Version, goos, goarch)
	var out bytes.Buffer
	if goos == "windows" {
		err = writeZip(&out, file{name: "olmwave.exe", mode: 0o755, content: binary}, terms)
		return name + ".zip", out.Bytes(), err
	}
	compressed := gzip.NewWriter(&out)
	err = errors.Join(writeTar(compressed,
		file{name: "olmwave", mode: 0o755, content: binary},
		file{name: "kubectl-olmwave", mode: 0o777, link: "olmwave"},
		file{name: "kubectl_complete-olmwave", mode: 0o777, link: "olmwave"},
		terms,
	), compressed.Close())
	return name + ".tar.gz", out.Bytes(), err
}

func writeZip(w io.Writer, files ...file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: epoch}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.content); err != nil {
			return err
		}
	}
	return archive.Close()
}
