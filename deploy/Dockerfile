# From the repository's root: docker build -f deploy/Dockerfile -t memorybank .
FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY generated generated
COPY memorybank_server memorybank_server
RUN python -m venv /opt/memorybank
RUN /opt/memorybank/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --create-home memorybank \
    && install -d -o memorybank -g memorybank /data /cache
COPY --from=build /opt/memorybank /opt/memorybank
ENV PATH=/opt/memorybank/bin:$PATH \
    MEMORYBANK_HOST=0.0.0.0 \
    MEMORYBANK_AUTH=keys \
    MEMORYBANK_DATA_DIR=/data \
    MEMORYBANK_CACHE_DIR=/cache
USER 10001:10001
VOLUME /data /cache
EXPOSE 50051 8080
HEALTHCHECK --interval=10s --start-period=2m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/readyz')"]
ENTRYPOINT ["memorybank"]
CMD ["serve"]
