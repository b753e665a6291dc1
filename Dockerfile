# Dead Ringer's server. deploy/docker/compose.yaml puts HTTPS in front of it.

FROM python:3.13 AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/deadringer && /opt/deadringer/bin/pip install --no-cache-dir ".[postgresql]"

FROM python:3.13-slim
COPY --from=build /opt/deadringer /opt/deadringer
RUN useradd --uid 10001 --create-home deadringer && install -d -o deadringer -m 700 /data
USER 10001
ENV PATH=/opt/deadringer/bin:$PATH PYTHONUNBUFFERED=1 DEADRINGER_PORT=8000 DEADRINGER_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "import http.client as h; c = h.HTTPConnection('127.0.0.1', $DEADRINGER_PORT); c.request('GET', '/healthz'); assert c.getresponse().status == 200"
CMD ["deadringer", "serve", "--no-open"]
