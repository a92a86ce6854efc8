# The full image has the C compiler that the fast engine needs.
FROM python:3.11 AS build
COPY . /source
RUN python -m venv /opt/kibic && /opt/kibic/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/kibic /opt/kibic
RUN useradd --system kibic && install -d -o kibic /data
USER kibic
ENV PATH=/opt/kibic/bin:$PATH PYTHONMALLOC=malloc KIBIC_HOST=0.0.0.0 KIBIC_DB=sqlite:////data/kibic.db
VOLUME /data
EXPOSE 5010
CMD ["kibic", "serve", "--no-browser"]
