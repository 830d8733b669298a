"""The review app: pages and thin routes over the pipeline and the review service."""
